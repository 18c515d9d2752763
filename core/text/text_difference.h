#pragma once

#include <string_view>

namespace roomsmith {

// The rest of a longer text is ignored, since the time grows with the square of the length.
constexpr size_t most_bytes_compared = 256;

// Two texts are matched as Ratcliff and Obershelp do it: first the longest stretch that they share,
// and then the parts on either side of it in the same way. Their difference is the share of their
// bytes that this leaves unmatched, from 0 for equal texts to 1.
//
// The order of the texts can change the match, so this returns the smaller of the two results.
double text_difference(std::string_view a, std::string_view b);

}  // namespace roomsmith
