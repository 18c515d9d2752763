#include "platform/desktop.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <thread>
#include "platform/posix/environment.h"

namespace roomsmith {

bool open_in_browser(const std::string& address) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  // In a session of its own, Ctrl-C in our terminal does not reach it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
#ifdef __APPLE__
  std::string program = "open";
#else
  std::string program = "xdg-open";
#endif
  std::string argument = address;
  const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
  pid_t child = 0;
  const bool has_started = posix_spawnp(&child, words[0], &streams, &attributes, words.data(),
                                        environment_variables()) == 0;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (has_started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return has_started;
}

bool was_started_by_a_click() { return false; }

std::optional<std::filesystem::path> documents_folder() { return std::nullopt; }

}  // namespace roomsmith
