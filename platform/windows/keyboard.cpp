#include "platform/keyboard.h"

#include <array>
#include "platform/terminal.h"
#include "platform/windows/system.h"

namespace roomsmith {
namespace {

// These are global because a control handler can only reach globals.
DWORD input_mode_before = 0;
bool took_console = false;

void restore_console() {
  if (has_keyboard()) SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), input_mode_before);
  if (took_console) write_text(stdout, give_screen_back);
}

BOOL WINAPI restore_console_and_go_on_dying(DWORD /*event*/) {
  restore_console();
  return FALSE;
}

// Returns nothing for what is not the press of a key that we know, such as Shift alone.
std::optional<char> key_in(const INPUT_RECORD& record) {
  const KEY_EVENT_RECORD& press = record.Event.KeyEvent;
  if (record.EventType != KEY_EVENT || press.bKeyDown == 0) return std::nullopt;
  if (press.wVirtualKeyCode >= VK_LEFT && press.wVirtualKeyCode <= VK_DOWN) {
    constexpr std::array arrows{Keyboard::left, Keyboard::up, Keyboard::right, Keyboard::down};
    return arrows[press.wVirtualKeyCode - VK_LEFT];
  }
  if (press.wVirtualKeyCode == VK_ESCAPE) return Keyboard::quit;
  const wchar_t letter = press.uChar.UnicodeChar;
  return letter > 0 && letter < 128 ? std::optional(static_cast<char>(letter)) : std::nullopt;
}

std::optional<char> next_console_key(HANDLE console, int milliseconds) {
  const ULONGLONG end = GetTickCount64() + milliseconds;
  for (;;) {
    const DWORD left =
        milliseconds < 0 ? INFINITE : static_cast<DWORD>(end - std::min(end, GetTickCount64()));
    INPUT_RECORD record{};
    DWORD count = 0;
    // Wine starts to listen to the keyboard only when it is first asked.
    PeekConsoleInputW(console, &record, 1, &count);
    if (WaitForSingleObject(console, left) == WAIT_TIMEOUT) return std::nullopt;
    if (ReadConsoleInputW(console, &record, 1, &count) == 0) return Keyboard::quit;
    if (const std::optional<char> key = key_in(record)) return key;
  }
}

}  // namespace

Keyboard::Keyboard() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  constexpr DWORD line_editing = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT |
                                 ENABLE_VIRTUAL_TERMINAL_INPUT;
  if (GetConsoleMode(input, &input_mode_before) != 0)
    SetConsoleMode(input, input_mode_before & ~line_editing);
  took_console = has_screen();
  SetConsoleCtrlHandler(restore_console_and_go_on_dying, TRUE);
  if (took_console) write_text(stdout, take_screen);
}

Keyboard::~Keyboard() {
  restore_console();
  SetConsoleCtrlHandler(restore_console_and_go_on_dying, FALSE);
}

// A pipe or a file is read with no time limit, since each of its bytes is a move.
std::optional<char> Keyboard::next_byte(int milliseconds) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (has_keyboard()) return next_console_key(input, milliseconds);
  char byte = 0;
  DWORD count = 0;
  return ReadFile(input, &byte, 1, &count, nullptr) != 0 && count == 1 ? byte : quit;
}

}  // namespace roomsmith
