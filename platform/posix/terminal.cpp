#include "platform/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

namespace roomsmith {

void set_up_standard_streams() {}

bool write_text(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

bool has_screen() { return isatty(STDOUT_FILENO) != 0; }

bool has_keyboard() { return isatty(STDIN_FILENO) != 0; }

std::optional<Size> terminal_size() {
  winsize terminal{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) != 0 || terminal.ws_row == 0) return std::nullopt;
  return Size{terminal.ws_col, terminal.ws_row};
}

std::optional<int> error_terminal_width() {
  constexpr int usual_width = 80;
  winsize terminal{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) != 0) return std::nullopt;
  return terminal.ws_col > 0 ? terminal.ws_col : usual_width;
}

}  // namespace roomsmith
