#include "platform/keyboard.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <string_view>

#include "platform/terminal.h"

namespace roomsmith {
namespace {

constexpr std::array fatal_signals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGABRT, SIGSEGV};

// These are global because a signal handler can only reach globals.
termios terminal_before;
bool is_terminal = false;
bool took_screen = false;

void send(std::string_view codes) {
  [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, codes.data(), codes.size());
}

void restore() {
  if (is_terminal) tcsetattr(STDIN_FILENO, TCSANOW, &terminal_before);
  if (took_screen) send(give_screen_back);
}

void restore_and_die(int number) {
  restore();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

Keyboard::Keyboard() {
  is_terminal = tcgetattr(STDIN_FILENO, &terminal_before) == 0;
  took_screen = has_screen();
  for (const int number : fatal_signals) std::signal(number, restore_and_die);
  termios raw = terminal_before;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  if (is_terminal) tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  std::fflush(stdout);
  if (took_screen) send(take_screen);
}

Keyboard::~Keyboard() {
  std::fflush(stdout);
  restore();
  for (const int number : fatal_signals) std::signal(number, SIG_DFL);
}

std::optional<char> Keyboard::next_byte(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, milliseconds) <= 0) return std::nullopt;
  char byte = 0;
  return read(STDIN_FILENO, &byte, 1) == 1 ? byte : quit;
}

}  // namespace roomsmith
