#pragma once

#include <optional>

namespace roomsmith {

// Takes single keys from the standard input while it lives. A terminal is put back as it was when
// it dies, and on any signal that ends the program. There may be one at a time.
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

  // In lower case, with the arrows as WASD. Nothing when the time passes first; -1 waits for ever.
  std::optional<char> key(int milliseconds = -1) const;
};

}  // namespace roomsmith
