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
#include "sim/topdown/regions/equivalent_gates.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

struct GateCrossing {
  State state;  // not yet settled
  StepEvents events;
  CellIndex onto = nowhere;  // the tile stepped on; after a teleport the player is elsewhere
};

// One step out of a region.
struct RegionExit {
  CellIndex from;
  Move move;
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

  // The plain twin of `settle`, which takes one step of the game for each cell.
  void settle_step_by_step(State& state);

  // These four functions refer to the state that was settled last.
  std::span<const CellIndex> region() const { return std::span(region_).first(region_size_); }
  std::span<const RegionExit> ways_out() const { return std::span(ways_out_).first(way_count_); }
  std::vector<GateCrossing> crossings(const State& settled) const;
  // Keeps one crossing from each set of equivalent ones, such as identical locks with identical
  // rewards behind them. Crossings toward the `sought` cells are all kept.
  void drop_equivalent(const State& settled, std::vector<GateCrossing>& crossings,
                       std::span<const CellIndex> sought = {});

  // Takes a way out of any settled state. Returns false if the player bumps or dies.
  bool cross(const State& settled, RegionExit way, GateCrossing& crossing) const;

 private:
  // What a flood does at a cell. The values are bits, so that it needs no branch.
  enum FloodMark : uint8_t { ignores = 0, enters = 1, stops = 2 };

  void flood_from(CellIndex start);
  void conclude_settling(State& state);

  const Level& level_;
  SearchBudget& budget_;
  bool can_walk_back_;
  bool can_walk_back_freely_;
  std::vector<uint8_t> gate_tiles_;
  // Both are indexed by spot + 1, so that `nowhere` has a mark too.
  std::vector<uint8_t> first_marks_;
  std::vector<uint8_t> marks_;
  std::vector<CellIndex> one_use_gates_;
  std::vector<CellIndex> pickups_;  // those that are taken at once
  // These two have room for every cell, and only their beginnings are in use.
  std::vector<CellIndex> region_;
  std::vector<RegionExit> ways_out_;
  size_t region_size_ = 0;
  size_t way_count_ = 0;
  std::optional<EquivalentGateFinder> equivalent_gates_;  // made when it is first needed
};

}  // namespace roomsmith::topdown
