// A soft-lock is a state that a living player can reach, from a start that can be finished, where
//   - no way leads out even if nothing does damage any more, or
//   - they have taken no damage, could still finish a step ago, paid a price, and now cannot.
// So a player who only wasted health on hazards is not soft-locked, unless health is also a price.
// Damage is the loss of a vital resource, so tiles that steal keys still work in both cases. Drains
// are ignored.
#pragma once

#include <optional>
#include <vector>

#include "sim/topdown/regions/gate_order_search.h"

namespace roomsmith::topdown {

class SoftLockSearch {
 public:
  SoftLockSearch(const Level& level, SearchBudget& budget);

  // Whether an exit can be reached from this entrance, with damage taken into account.
  bool can_finish(int entrance);
  // Returns moves that lead into a soft-lock, for an entrance that can be finished. An empty result
  // proves that there are none only if the budget is not exhausted.
  std::optional<std::vector<Move>> stranding_moves(int entrance);
  // Returns the shortest such moves, unless the budget runs out. It searches move by move, so it is
  // far slower.
  std::optional<std::vector<Move>> fewest_stranding_moves(int entrance);

 private:
  // The tiles that the player steps on, from one region to the next.
  using Gates = std::vector<CellIndex>;

  template <class Strands>
  std::optional<Gates> first_crossing_that(RegionGraph& walker, int entrance, bool may_be_hurt,
                                           Strands strands);
  bool can_pay_for_everything(const RegionGraph& walker, const State& state) const;
  bool is_hopeless(const State& state);
  bool was_fatal_price(const State& before, const GateCrossing& crossing);

  SearchBudget& budget_;
  Level with_damage_;
  Level harmless_;
  GateOrderSearch real_;
  GateOrderSearch gentle_;
  bool health_is_traded_;
  std::vector<CellIndex> priced_;
};

}  // namespace roomsmith::topdown
