#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/grid/grid.h"

namespace roomsmith {

// The enumerator at the position of `name`, which must be one of `names`.
template <class Enum, size_t Count>
constexpr Enum from_name(const std::array<std::string_view, Count>& names, std::string_view name) {
  size_t index = 0;
  while (names[index] != name) ++index;
  return static_cast<Enum>(index);
}

// Returns nothing unless the text is all digits and its value is from 0 to `most`.
std::optional<int> parse_whole_number(std::string_view text, int most);

// Parses a size such as "17x9".
std::optional<Size> parse_size(std::string_view text);

}  // namespace roomsmith
