#include "core/text/text_difference.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

namespace roomsmith {
namespace {

using TextPlaces = std::bitset<most_bytes_compared>;

class TextMatcher {
 public:
  TextMatcher(std::string_view a, std::string_view b) : a_(a) {
    for (size_t i = 0; i < b.size(); ++i) places_in_b_[static_cast<uint8_t>(b[i])].set(i);
    ends_.reserve(a.size());
    longer_ends_.reserve(a.size());
  }

  // Matches the bytes from each `first` up to each `end`.
  size_t matched(size_t first_a, size_t end_a, size_t first_b, size_t end_b) {
    if (first_a == end_a || first_b == end_b) return 0;
    const TextPlaces within = ~TextPlaces() >> (most_bytes_compared - (end_b - first_b)) << first_b;
    ends_.clear();
    for (size_t i = first_a; i < end_a; ++i) {
      if (const TextPlaces in_b = places_of(i) & within; in_b.any()) ends_.push_back({i, in_b});
    }
    if (ends_.empty()) return 0;
    size_t length = 1;
    while (grow(end_a, within)) ++length;
    const size_t last_a = ends_[0].in_a;
    size_t last_b = first_b;
    while (!ends_[0].in_b[last_b]) ++last_b;
    return length + matched(first_a, last_a + 1 - length, first_b, last_b + 1 - length) +
           matched(last_a + 1, end_a, last_b + 1, end_b);
  }

 private:
  // The shared stretches of one length that end at one byte of `a`, and where they end in `b`.
  struct StretchEnds {
    size_t in_a;
    TextPlaces in_b;
  };

  const TextPlaces& places_of(size_t in_a) const {
    return places_in_b_[static_cast<uint8_t>(a_[in_a])];
  }

  // Makes each stretch a byte longer. If none can be, it leaves them and returns false.
  bool grow(size_t end_a, const TextPlaces& within) {
    longer_ends_.clear();
    for (const auto& [in_a, in_b] : ends_) {
      if (in_a + 1 == end_a) break;
      if (const TextPlaces next = in_b << 1 & places_of(in_a + 1) & within; next.any())
        longer_ends_.push_back({in_a + 1, next});
    }
    if (longer_ends_.empty()) return false;
    ends_.swap(longer_ends_);
    return true;
  }

  std::string_view a_;
  std::array<TextPlaces, 256> places_in_b_{};  // by byte
  std::vector<StretchEnds> ends_;
  std::vector<StretchEnds> longer_ends_;
};

}  // namespace

double text_difference(std::string_view a, std::string_view b) {
  a = a.substr(0, most_bytes_compared);
  b = b.substr(0, most_bytes_compared);
  if (a == b) return 0;
  const size_t matched = std::max(TextMatcher(a, b).matched(0, a.size(), 0, b.size()),
                                  TextMatcher(b, a).matched(0, b.size(), 0, a.size()));
  const size_t bytes = a.size() + b.size();
  return static_cast<double>(bytes - 2 * matched) / static_cast<double>(bytes);
}

}  // namespace roomsmith
