#include "platform/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

namespace roomsmith {

bool has_screen() { return isatty(STDOUT_FILENO) != 0; }

bool has_keyboard() { return isatty(STDIN_FILENO) != 0; }

std::optional<Size> terminal_size() {
  winsize terminal{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) != 0 || terminal.ws_row == 0) return std::nullopt;
  return Size{terminal.ws_col, terminal.ws_row};
}

}  // namespace roomsmith
