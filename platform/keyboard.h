#pragma once

#include <optional>
#include <string_view>

namespace roomsmith {

// These codes switch to a screen of our own with no cursor, and back.
constexpr std::string_view take_screen = "\x1b[?1049h\x1b[?25l";
constexpr std::string_view give_screen_back = "\x1b[0m\x1b[?25h\x1b[?1049l";

// Reads single key presses from the standard input while this object exists. The terminal is
// restored on destruction, and on any signal that ends the program. Only one may exist at a time.
class Keyboard {
 public:
  static constexpr char quit = 'q';  // also Ctrl-C, Ctrl-D and the end of the input
  static constexpr char up = 'w';
  static constexpr char left = 'a';
  static constexpr char down = 's';
  static constexpr char right = 'd';

  Keyboard();
  ~Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;

  // Returns the next key in lower case, with the arrow keys as WASD, or nothing on a timeout. A
  // timeout of -1 waits forever.
  std::optional<char> key(int milliseconds = -1) const;

 private:
  static std::optional<char> next_byte(int milliseconds);
};

}  // namespace roomsmith
