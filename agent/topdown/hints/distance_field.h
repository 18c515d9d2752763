#pragma once

#include <utility>

#include "agent/topdown/hints/route_hints.h"
#include "core/grid/cell_set.h"

namespace roomsmith::topdown {

// Computes a route hint for each step of a walking player. It floods outward from the targets only
// as far as the player, and reuses the flood until the targets or the open cells change.
class DistanceField {
  using Set = SmallCellSet;

 public:
  void reset(Size size) {
    for (Set* set : {&targets_, &open_, &unreached_, &front_}) set->reset(size);
    for (Set& ring : rings_) ring.reset(size);
    has_targets_ = false;
    last_here_ = no_flood;
  }

  // Targets need not be open.
  void aim(const Set& targets, const Set& open) {
    uint64_t changed = 0;
    uint64_t any = 0;
    for (int i = 0; i < Set::words(); ++i) {
      changed |= (targets.word(i) ^ targets_.word(i)) | (open.word(i) ^ open_.word(i));
      any |= targets_.word(i) = targets.word(i);
      open_.word(i) = open.word(i);
    }
    last_here_.x = changed != 0 ? no_flood.x : last_here_.x;
    has_targets_ = any != 0;
  }

  bool has_targets() const { return has_targets_; }

  // The player must be standing on an open cell.
  RouteHint follow(const NeighborBitPositions& here) {
    const unsigned adjacent = targets_.moves_onto(here);
    if ((adjacent != 0) | targets_.has(here.middle)) {
      last_here_ = no_flood;
      return {adjacent, adjacent != 0 ? 1 : 0};
    }
    if (manhattan(here.cell, std::exchange(last_here_, here.cell)) > 1) restart();
    if (!unreached_.has(here.middle)) {
      distance_ +=
          int{ring(distance_ + 1).has(here.middle)} - int{ring(distance_ + 3).has(here.middle)};
    } else if (!spread_to(here.middle)) {
      return {};
    }
    return {ring(distance_ + 3).moves_onto(here), distance_};
  }

 private:
  static constexpr Cell no_flood{-2, 0};

  Set& ring(int depth) { return rings_[depth & 3]; }

  void restart() {
    for (int i = 0; i < Set::words(); ++i) {
      front_.word(i) = rings_[0].word(i) = targets_.word(i);
      unreached_.word(i) = open_.word(i) & ~targets_.word(i);
      rings_[1].word(i) = rings_[2].word(i) = rings_[3].word(i) = 0;
    }
    depth_ = 0;
  }

  bool spread_to(NeighborBitPositions::Bit here) {
    // Local copies of the sets can stay in registers.
    Set front = front_;
    Set next = front_;
    Set unreached = unreached_;
    int depth = depth_;
    bool has_arrived = false;
    for (bool goes_on = true; goes_on;) {
      next.assign([&](int i) { return front.beside(i) & unreached.word(i); });
      Set& outermost = ring(++depth);
      for (int i = 0; i < Set::words(); ++i) {
        front.word(i) = next.word(i);
        unreached.word(i) ^= next.word(i);
        outermost.word(i) |= next.word(i);
      }
      has_arrived = outermost.has(here);
      goes_on = !has_arrived & next.any();
    }
    front_.assign([&](int i) { return front.word(i); });
    unreached_.assign([&](int i) { return unreached.word(i); });
    distance_ = depth_ = depth;
    return has_arrived;
  }

  bool has_targets_ = false;
  Cell last_here_ = no_flood;
  int distance_ = 0;
  int depth_ = 0;
  Set targets_;
  Set open_;
  Set unreached_;
  Set front_;
  // `rings_[i]` holds the cells whose distance is i modulo 4. Neighbors differ by at most one step,
  // so that is enough to tell nearer from farther.
  std::array<Set, 4> rings_;
};

}  // namespace roomsmith::topdown
