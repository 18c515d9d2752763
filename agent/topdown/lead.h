#pragma once

#include <type_traits>
#include <utility>
#include "agent/topdown/bearings.h"
#include "core/cell_set.h"

namespace roomsmith::topdown {

// Gives a walking player one hint after another. It floods from the targets only as far as the
// player, and keeps the flood for as long as the targets and the open ground stay as they were.
template <class Set>
class Lead {
 public:
  void reset(Size size) {
    for (Set* set : {&targets_, &open_, &reached_, &front_, &next_, &unreached_}) set->reset(size);
    for (Set& ring : rings_) ring.reset(size);
    has_targets_ = false;
    last_here_ = no_flood;
  }

  // Targets need not be open.
  void aim(const Set& targets, const Set& open) {
    uint64_t changed = 0;
    for (int i = 0; i < open.words(); ++i) {
      changed |= (targets.word(i) ^ targets_.word(i)) | (open.word(i) ^ open_.word(i));
      targets_.word(i) = targets.word(i);
      open_.word(i) = open.word(i);
    }
    last_here_ = changed != 0 ? no_flood : last_here_;
    has_targets_ = targets_.any();
  }

  bool has_targets() const { return has_targets_; }

  // `here` is a bit of the open ground.
  Hint follow(int here) {
    if (!has_targets_) return {};
    if (const unsigned near = targets_.around(here); near != 0) {
      last_here_ = no_flood;
      const unsigned adjacent = near & ~Set::itself;
      return {adjacent, adjacent != 0 ? 1 : 0};
    }
    const int moved = std::abs(here - std::exchange(last_here_, here));
    if (moved > 1 && moved != open_.stride()) restart();
    if (reached_.has(here)) {
      distance_ += int{ring(distance_ + 1).has(here)} - int{ring(distance_ + 3).has(here)};
    } else if (!spread_to(here)) {
      return {};
    }
    return {ring(distance_ + 3).moves_onto(here), distance_};
  }

 private:
  static constexpr int no_flood = -1'000'000;

  Set& ring(int depth) { return rings_[depth & 3]; }

  void restart() {
    for (int i = 0; i < open_.words(); ++i) {
      reached_.word(i) = front_.word(i) = rings_[0].word(i) = targets_.word(i);
      rings_[1].word(i) = rings_[2].word(i) = rings_[3].word(i) = 0;
    }
    depth_ = 0;
  }

  bool spread_to(int here) {
    if constexpr (std::is_trivially_copyable_v<Set>) {
      // Copies of a few words stay in registers.
      Set front = front_;
      Set next = front_;
      Set unreached = open_;
      return spread(here, front, next, unreached);
    } else {
      return spread(here, front_, next_, unreached_);
    }
  }

  bool spread(int here, Set& front, Set& next, Set& unreached) {
    unreached.assign([&](int i) { return open_.word(i) & ~reached_.word(i); });
    const int word = here >> 6;
    const uint64_t bit = uint64_t{1} << (here & 63);
    int depth = depth_;
    bool has_arrived = false;
    for (bool goes_on = true; goes_on;) {
      next.assign([&](int i) { return front.beside(i) & unreached.word(i); });
      Set& outermost = ring(++depth);
      for (int i = 0; i < front.words(); ++i) {
        front.word(i) = next.word(i);
        unreached.word(i) &= ~next.word(i);
        outermost.word(i) |= next.word(i);
      }
      has_arrived = (outermost.word(word) & bit) != 0;
      goes_on = !has_arrived & next.any();
    }
    for (int i = 0; i < front.words(); ++i) {
      front_.word(i) = front.word(i);
      reached_.word(i) |= open_.word(i) & ~unreached.word(i);
    }
    distance_ = depth_ = depth;
    return has_arrived;
  }

  bool has_targets_ = false;
  int last_here_ = no_flood;
  int distance_ = 0;
  int depth_ = 0;
  Set targets_;
  Set open_;
  Set reached_;
  Set front_;
  Set next_;
  Set unreached_;
  // Neighbors differ by a step at most, so distances modulo 4 tell nearer from farther.
  std::array<Set, 4> rings_;
};

}  // namespace roomsmith::topdown
