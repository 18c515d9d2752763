#include "platform/keyboard.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <csignal>
#include <cstdio>
#include <string_view>

#include "platform/terminal.h"

namespace roomsmith {
namespace {

constexpr std::array fatal_signals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGABRT, SIGSEGV};
constexpr std::string_view take_screen = "\x1b[?1049h\x1b[?25l";
constexpr std::string_view give_screen_back = "\x1b[0m\x1b[?25h\x1b[?1049l";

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

std::optional<char> next_byte(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, milliseconds) <= 0) return std::nullopt;
  char byte = 0;
  return read(STDIN_FILENO, &byte, 1) == 1 ? byte : Keyboard::quit;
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

std::optional<char> Keyboard::key(int milliseconds) const {
  constexpr int rest_of_a_sequence = 50;
  const std::optional<char> byte = next_byte(milliseconds);
  if (!byte) return std::nullopt;
  if (*byte == '\x03' || *byte == '\x04') return quit;
  if (*byte != '\x1b') return static_cast<char>(std::tolower(static_cast<unsigned char>(*byte)));
  // An arrow is ESC [ A to D, or ESC O A to D, with digits between when Shift or Ctrl is held.
  if (!next_byte(rest_of_a_sequence)) return quit;
  std::optional<char> last = next_byte(rest_of_a_sequence);
  while (last && *last < '@') last = next_byte(rest_of_a_sequence);
  return last >= 'A' && last <= 'D' ? std::array{up, down, right, left}[last.value_or('A') - 'A']
                                    : '\0';
}

}  // namespace roomsmith
