#pragma once

#include <string_view>

namespace roomsmith {

// The share of the bytes of both texts that are not part of their longest common subsequence. It is
// 0 for equal texts, and 1 for texts with nothing in common.
double text_difference(std::string_view a, std::string_view b);

}  // namespace roomsmith
