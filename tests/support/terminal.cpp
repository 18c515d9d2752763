#include "tests/support/terminal.h"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <array>
#include <csignal>
#include <utility>

namespace roomsmith::test {

Terminal::Terminal(const Workspace& workspace, const std::string& arguments) {
  winsize size{30, 100, 0, 0};
  if (openpty(&master_, &slave_, nullptr, nullptr, &size) != 0)
    throw MachineError("no pseudo-terminal");
  const std::string line =
      fmt::format("cd '{}' && exec '{}' {}", workspace.path(""), ROOMSMITH_BINARY, arguments);
  child_ = fork();
  if (child_ != 0) return;
  close(master_);
  login_tty(slave_);
  execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
  _exit(127);
}

Terminal::~Terminal() {
  if (child_ > 0) {
    send_signal(SIGKILL);
    exit_status();
  }
  close(master_);
  close(slave_);
}

void Terminal::type(const std::string& keys) const {
  if (write(master_, keys.data(), keys.size()) < 0) throw MachineError("cannot type");
}

bool Terminal::shows(const std::string& text) {
  constexpr int patience = 30'000;
  while (output_.find(text, searched_) == std::string::npos) {
    pollfd input{master_, POLLIN, 0};
    std::array<char, 4096> block{};
    const ssize_t count =
        poll(&input, 1, patience) > 0 ? read(master_, block.data(), block.size()) : 0;
    if (count <= 0) return false;
    output_.append(block.data(), count);
  }
  searched_ = output_.find(text, searched_) + text.size();
  return true;
}

bool Terminal::is_cooked() const {
  termios modes{};
  tcgetattr(master_, &modes);
  return (modes.c_lflag & ICANON) != 0 && (modes.c_lflag & ECHO) != 0;
}

void Terminal::send_signal(int number) const {
  if (child_ > 0) kill(child_, number);
}

int Terminal::exit_status() {
  int status = 0;
  waitpid(std::exchange(child_, 0), &status, 0);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace roomsmith::test
