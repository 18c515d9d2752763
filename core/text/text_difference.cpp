#include "core/text/text_difference.h"

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace roomsmith {

// This is the bit-parallel form of the usual table (Hyyrö, 2004), taken 64 bytes of `a` at a time.
// A bit of `row` is cleared where the common subsequence grows.
double text_difference(std::string_view a, std::string_view b) {
  if (a == b) return 0;
  std::vector<uint8_t> carries(b.size());
  int common = 0;
  for (size_t first = 0; first < a.size(); first += 64) {
    const std::string_view part = a.substr(first, 64);
    std::array<uint64_t, 256> places_of{};
    for (size_t i = 0; i < part.size(); ++i)
      places_of[static_cast<uint8_t>(part[i])] |= uint64_t{1} << i;
    uint64_t row = UINT64_MAX;
    for (size_t i = 0; i < b.size(); ++i) {
      const uint64_t matches = row & places_of[static_cast<uint8_t>(b[i])];
      const uint64_t sum = row + matches + carries[i];
      carries[i] = sum < row || (sum == row && carries[i] != 0) ? 1 : 0;
      row = sum | (row - matches);
    }
    common += std::popcount(~row);
  }
  return 1 - 2.0 * common / static_cast<double>(a.size() + b.size());
}

}  // namespace roomsmith
