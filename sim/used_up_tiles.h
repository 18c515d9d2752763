#pragma once

#include <array>
#include <vector>

#include "core/random.h"

namespace roomsmith {

// The set of tiles that are used up. The first 128 bits are stored inline, so most states can be
// copied without allocating.
class UsedUpTiles {
 public:
  void reset(int slots) {
    first_ = {};
    rest_.assign(slots > in_place ? (slots - in_place + 63) / 64 : 0, 0);
  }
  bool has(int slot) const {
    const uint64_t word = slot < in_place ? first_[slot / 64] : rest_[(slot - in_place) / 64];
    return ((word >> (slot % 64)) & 1) != 0;
  }
  void add(int slot) {
    uint64_t& word = slot < in_place ? first_[slot / 64] : rest_[(slot - in_place) / 64];
    word |= uint64_t{1} << (slot % 64);
  }
  void remove(int slot) {
    uint64_t& word = slot < in_place ? first_[slot / 64] : rest_[(slot - in_place) / 64];
    word &= ~(uint64_t{1} << (slot % 64));
  }
  uint64_t hash() const {
    uint64_t hash = derive(first_[0], first_[1]);
    for (const uint64_t word : rest_) hash = derive(hash, word);
    return hash;
  }
  friend bool operator==(const UsedUpTiles&, const UsedUpTiles&) = default;

 private:
  static constexpr int in_place = 128;
  std::array<uint64_t, 2> first_{};
  std::vector<uint64_t> rest_;
};

}  // namespace roomsmith
