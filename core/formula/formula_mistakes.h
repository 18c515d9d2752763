#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace roomsmith {

// Finds the parts of a valid formula that do not compute what they seem to, and returns a message
// with the correct form for each. Examples: `2 < pickup < 3`, `doors == 1 || 2`, `max(pickup, 0,5)`
// and `clamp(pickup, 1, 0)`.
std::vector<std::string> mistakes_in_formula(std::string_view text);

}  // namespace roomsmith
