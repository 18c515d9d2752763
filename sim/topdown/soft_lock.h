// A soft-lock is a state that a living player can reach, from a start that can be finished, where
//   - no way leads out even if nothing hurts any more, or
//   - they have taken no damage, could still finish a step ago, paid a price, and now cannot.
// So a player who only wasted health on hazards is not soft-locked. Drains are left out.
#pragma once

#include <optional>
#include <vector>

#include "sim/topdown/leaps.h"

namespace roomsmith::topdown {

class SoftLockSearch {
 public:
  SoftLockSearch(const Level& level, Budget& budget);

  // Whether a way leads out from this entrance, damage counted.
  bool can_finish(int entrance);
  // For an entrance that can finish. Holds only while the budget is not exhausted.
  bool can_strand(int entrance);
  // The fewest moves to a soft-lock, unless the budget runs out.
  std::optional<std::vector<Side>> stranding_moves(int entrance);

 private:
  template <class Strands>
  bool any_leap(Leaps& walker, int entrance, bool may_be_hurt, Strands strands);
  bool is_hopeless(const State& state);
  bool was_fatal_price(const State& before, const Leap& leap);

  Budget& budget_;
  Level with_damage_;
  Level harmless_;
  Leaps real_;
  Leaps gentle_;
};

}  // namespace roomsmith::topdown
