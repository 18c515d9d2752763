#include "platform/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>

#include "core/error.h"
#include "platform/posix/environment.h"

namespace roomsmith {

struct Pipe {
  static constexpr size_t reading = 0;
  static constexpr size_t writing = 1;

  Pipe() {
#ifdef __APPLE__
    // There is no pipe2 here, so `spawn` keeps the other descriptors from the program.
    const int failed = pipe(ends.data());
#else
    const int failed = pipe2(ends.data(), O_CLOEXEC);
#endif
    if (failed != 0) throw std::system_error(errno, std::generic_category());
  }
  ~Pipe() {
    close_end(reading);
    close_end(writing);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  void close_end(size_t end) {
    if (ends[end] >= 0) close(ends[end]);
    ends[end] = -1;
  }

  // Returns whether there was anything to read.
  bool read_into(std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t count = read(ends[reading], buffer.data(), buffer.size());
    if (count == 0) close_end(reading);
    if (count > 0) text.append(buffer.data(), count);
    return count > 0;
  }

  std::array<int, 2> ends{-1, -1};
};

namespace {

// `streams` become the program's standard ones. With a `group` of 0 it leads a new process group.
pid_t spawn(std::vector<std::string> words, std::array<int, 3> streams, pid_t group) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; number < 3; ++number)
    posix_spawn_file_actions_adddup2(&actions, streams[number], number);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
#ifdef __APPLE__
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
#endif
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t id = 0;
  const int error = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(),
                                 environment_variables());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return id;
}

}  // namespace

// The program's process group is led by a guard, which kills the group when its lifeline closes.
// The system closes that when our process ends, however it does.
struct ChildProcess::Handles {
  Pipe lifeline;
  // We hold the reading end too, so that writing to a program that has ended raises no SIGPIPE.
  Pipe input;
  Pipe output;
  Pipe errors;
  pid_t guard = 0;
  pid_t program = 0;
  std::optional<int> status;

  Handles() = default;
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
  ~Handles() {
    if (guard == 0) return;
    kill(-guard, SIGKILL);
    waitpid(guard, nullptr, 0);
    if (program == 0 || status) return;
    // It may have left the group.
    kill(program, SIGKILL);
    waitpid(program, nullptr, 0);
  }
};

ChildProcess::ChildProcess(const std::vector<std::string>& words)
    : handles_(std::make_unique<Handles>()) {
  Handles& own = *handles_;
  const int lifeline = own.lifeline.ends[Pipe::reading];
  own.guard = spawn({"/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"},
                    {lifeline, lifeline, lifeline}, 0);
  own.program = spawn(words,
                      {own.input.ends[Pipe::reading], own.output.ends[Pipe::writing],
                       own.errors.ends[Pipe::writing]},
                      own.guard);
  own.output.close_end(Pipe::writing);
  own.errors.close_end(Pipe::writing);
  fcntl(own.input.ends[Pipe::writing], F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::exchange(std::string_view& input, std::string& output, std::string& errors,
                            std::chrono::milliseconds wait) {
  Handles& own = *handles_;
  // poll ignores a negative descriptor, which a closed end has.
  std::array<pollfd, 3> watched{{{input.empty() ? -1 : own.input.ends[Pipe::writing], POLLOUT, 0},
                                 {own.output.ends[Pipe::reading], POLLIN, 0},
                                 {own.errors.ends[Pipe::reading], POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) <= 0) return false;
  if (watched[0].revents != 0)
    input.remove_prefix(std::max<ssize_t>(0, write(watched[0].fd, input.data(), input.size())));
  const bool has_output = watched[1].revents != 0 && own.output.read_into(output);
  const bool has_errors = watched[2].revents != 0 && own.errors.read_into(errors);
  return has_output || has_errors;
}

void ChildProcess::close_input() { handles_->input.close_end(Pipe::writing); }

bool ChildProcess::has_closed_output() const { return handles_->output.ends[Pipe::reading] < 0; }

std::optional<std::string> ChildProcess::ending() {
  std::optional<int>& status = handles_->status;
  if (int ended = 0; !status && waitpid(handles_->program, &ended, WNOHANG) > 0) status = ended;
  if (!status) return std::nullopt;
  if (WIFEXITED(*status)) return fmt::format("exited with status {}", WEXITSTATUS(*status));
  return fmt::format("was killed by signal {} ({})", WTERMSIG(*status),
                     strsignal(WTERMSIG(*status)));
}

}  // namespace roomsmith
