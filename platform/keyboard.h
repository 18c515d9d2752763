#pragma once

#include <optional>

namespace roomsmith {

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
};

}  // namespace roomsmith
