#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/random.h"

namespace roomsmith::topdown {

// Numbers packed states, which all have the same length, in the order in which they are added.
class StateTable {
 public:
  explicit StateTable(size_t words) : words_(words), slots_(first_slots, empty) {}

  int size() const { return static_cast<int>(keys_.size() / words_); }
  std::span<const uint64_t> operator[](int number) const {
    return {&keys_[number * words_], words_};
  }

  // Returns the key's number, and whether it is new.
  std::pair<int, bool> add(std::span<const uint64_t> key) {
    int& slot = slot_for(key);
    if (slot != empty) return {slot, false};
    const int number = slot = size();
    keys_.insert(keys_.end(), key.begin(), key.end());
    if (2 * static_cast<size_t>(number) > slots_.size()) grow();
    return {number, true};
  }

 private:
  static constexpr int empty = -1;
  static constexpr size_t first_slots = 256;

  int& slot_for(std::span<const uint64_t> key) {
    uint64_t hash = 0;
    for (const uint64_t word : key) hash = scramble(hash + word);
    for (;; ++hash) {
      int& slot = slots_[hash & (slots_.size() - 1)];
      if (slot == empty || std::ranges::equal(key, (*this)[slot])) return slot;
    }
  }

  void grow() {
    slots_.assign(4 * slots_.size(), empty);
    for (int number = 0; number < size(); ++number) slot_for((*this)[number]) = number;
  }

  size_t words_;
  std::vector<uint64_t> keys_;
  std::vector<int> slots_;
};

}  // namespace roomsmith::topdown
