// The state space with each region of free walking collapsed into one state, which makes proofs
// fast.
//
// A state is *settled* when the player has walked everywhere that is free, and has taken every
// pickup whose timing makes no difference. A *crossing* is one step out of that region, onto an
// exit or a *gate*: a price, a hazard, a teleporter, or a pickup whose timing matters.
//
// The level must have no mechanics, and its drains must be turned off.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/proof.h"
#include "sim/topdown/proof/equivalent_gates.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

struct GateCrossing {
  State state;  // not yet settled
  StepEvents events;
  CellIndex onto = nowhere;  // the tile stepped on; after a teleport the player is elsewhere
};

// With `best`, the player takes every pickup that can only help. With `any`, the player may also
// walk past one, and then go through a gate with no way back.
enum class PickupPolicy : uint8_t { best, any };

class RegionGraph {
 public:
  RegionGraph(const Level& level, SearchBudget& budget, PickupPolicy pickups);

  const Level& level() const { return level_; }
  // Whether a player who avoids damage can always walk back: no tolls and no trapping
  // teleporters.
  bool can_walk_back() const { return can_walk_back_; }
  // Like `can_walk_back`, and no tile steals a resource on the way.
  bool can_walk_back_freely() const { return can_walk_back_freely_; }
  bool is_gate(const State& state, CellIndex spot) const {
    return gate_tiles_[level_.squares[spot].tile] != 0 && is_live(level_, state, spot);
  }

  // A player who stands on a gate, such as a hazard, cannot explore both sides of it without
  // stepping on it again.
  bool walks_freely(const State& state) const { return !is_gate(state, state.spot); }

  // Moves the player to the first spot of their region, so that equal states compare equal.
  void settle(State& state);

  // These three functions refer to the state that was settled last.
  const std::vector<CellIndex>& region() const { return region_; }
  std::vector<GateCrossing> crossings(const State& settled) const;
  // Keeps one crossing from each set of equivalent ones, such as identical locks with identical
  // rewards behind them. Crossings toward the `sought` cells are all kept.
  void drop_equivalent(const State& settled, std::vector<GateCrossing>& crossings,
                       std::span<const CellIndex> sought = {});

 private:
  const Level& level_;
  SearchBudget& budget_;
  bool can_walk_back_;
  bool can_walk_back_freely_;
  std::vector<uint8_t> gate_tiles_;
  std::vector<int> visited_in_;
  int visit_ = 0;
  std::vector<CellIndex> region_;
  std::vector<std::pair<CellIndex, Move>> ways_out_;
  std::optional<EquivalentGateFinder> equivalent_gates_;  // made when it is first needed
};

}  // namespace roomsmith::topdown
