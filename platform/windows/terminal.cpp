#include "platform/terminal.h"

#include <fcntl.h>
#include <io.h>

#include <cstdlib>

#include "platform/windows/system.h"

namespace roomsmith {
namespace {

// Wine accepts the mode and still prints the codes. The cursor shows that, since a code that was
// understood does not move it.
bool turn_on_color_codes(HANDLE console) {
  DWORD mode = 0;
  if (GetConsoleMode(console, &mode) == 0 ||
      SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0)
    return false;
  CONSOLE_SCREEN_BUFFER_INFO before{};
  CONSOLE_SCREEN_BUFFER_INFO after{};
  GetConsoleScreenBufferInfo(console, &before);
  write_text(stdout, "\x1b[0m");
  GetConsoleScreenBufferInfo(console, &after);
  SetConsoleCursorPosition(console, before.dwCursorPosition);
  return after.dwCursorPosition.X == before.dwCursorPosition.X;
}

}  // namespace

void set_up_standard_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

// A console takes UTF-16, whatever its code page is.
bool write_text(std::FILE* stream, std::string_view text) {
  const DWORD standard = stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
  if (is_console(standard)) {
    const std::wstring letters = wide(text);
    DWORD count = 0;
    WriteConsoleW(GetStdHandle(standard), letters.data(), static_cast<DWORD>(letters.size()),
                  &count, nullptr);
    return true;
  }
  const bool is_written =
      std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
  // A closed pipe ends the program quietly, with the status that SIGPIPE gives elsewhere.
  if (!is_written && GetFileType(GetStdHandle(standard)) == FILE_TYPE_PIPE) std::_Exit(141);
  return is_written;
}

bool has_screen() {
  static const bool has_codes = turn_on_color_codes(GetStdHandle(STD_OUTPUT_HANDLE));
  return has_codes;
}

bool has_keyboard() { return is_console(STD_INPUT_HANDLE); }

std::optional<Size> terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &console) == 0)
    return std::nullopt;
  const SMALL_RECT window = console.srWindow;
  return Size{window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

std::optional<int> error_terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console) == 0)
    return std::nullopt;
  return console.srWindow.Right - console.srWindow.Left + 1;
}

}  // namespace roomsmith
