#include "platform/keyboard.h"

#include <array>
#include <cctype>

namespace roomsmith {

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
