#include "core/text/text_difference.h"

#include <array>
#include <bit>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

namespace roomsmith {
namespace {

// This is the bit-parallel form of the usual table (Hyyrö, 2004), taken 64 bytes of `a` at a time.
// A bit of `row` is cleared where the common subsequence grows.
int longest_common_subsequence(std::string_view a, std::string_view b) {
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
  return common;
}

int matched_bytes(std::string_view a, std::string_view b) {
  std::vector<size_t> runs(b.size() + 1);  // the shared stretch that ends at each byte of `b`
  size_t longest = 0;
  size_t end_in_a = 0;
  size_t end_in_b = 0;
  for (size_t i = 1; i <= a.size(); ++i) {
    for (size_t j = 1, before = 0; j <= b.size(); ++j) {
      before = std::exchange(runs[j], a[i - 1] == b[j - 1] ? before + 1 : 0);
      if (runs[j] > longest) std::tie(longest, end_in_a, end_in_b) = std::tuple(runs[j], i, j);
    }
  }
  if (longest == 0) return 0;
  return static_cast<int>(longest) +
         matched_bytes(a.substr(0, end_in_a - longest), b.substr(0, end_in_b - longest)) +
         matched_bytes(a.substr(end_in_a), b.substr(end_in_b));
}

}  // namespace

bool differ_at_most(std::string_view a, std::string_view b, double share) {
  if (a == b) return true;
  const double needed = (1 - share) * static_cast<double>(a.size() + b.size()) / 2;
  // No matching is longer than the longest common subsequence, which is much quicker to find.
  return longest_common_subsequence(a, b) >= needed &&
         (matched_bytes(a, b) >= needed || matched_bytes(b, a) >= needed);
}

}  // namespace roomsmith
