// The state space with free walking folded away, which is what makes proofs quick.
//
// A state is *settled* when the player has walked everywhere that is free, and has taken every
// pickup whose timing makes no difference. A *crossing* is one step out of that region, onto an
// exit or a *gate*: a price, a hazard, a teleporter, or a pickup whose timing matters.
//
// Walking is only free where it can be undone. In a level whose moves are not reversible, a region
// is a single cell and every move is a crossing, so the same searches then run over full states.
// Drains must be off in the level.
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
  CellIndex onto = nowhere;  // the tile stepped on, which a teleporter's rider has left again
};

// The best player takes every pickup that can only help. Any player may also walk past one, and
// then through a gate from which there is no way back.
enum class PickupPolicy : uint8_t { best, any };

class RegionGraph {
 public:
  RegionGraph(const Level& level, SearchBudget& budget, PickupPolicy pickups);

  const Level& level() const { return level_; }
  // Whether a player who avoids damage can always walk back: no one-way moves, no tolls and no
  // trapping teleporters.
  bool can_walk_back() const { return can_walk_back_; }
  // The same, and nothing is stolen on the way.
  bool can_walk_back_freely() const { return can_walk_back_freely_; }
  bool is_gate(const State& state, CellIndex spot) const {
    return gate_tiles_[level_.squares[spot].tile] != 0 && is_live(level_, state, spot);
  }

  // A player who stands on a hazard cannot go both ways without stepping on it again.
  bool walks_freely(const State& state) const {
    return level_.has_reversible_moves && !is_gate(state, state.spot);
  }

  // Moves the player to the first spot of their region, so that equal states compare equal.
  void settle(State& state);

  // These three are about the state last settled.
  const std::vector<CellIndex>& region() const { return region_; }
  std::vector<GateCrossing> crossings(const State& settled) const;
  // Keeps one of each set of crossings that lead to the same game in another place, such as those
  // through like locks to like rewards. Crossings toward the `sought` spots are all kept.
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
  std::optional<EquivalentGates> equivalent_gates_;  // made when it is first needed
};

}  // namespace roomsmith::topdown
