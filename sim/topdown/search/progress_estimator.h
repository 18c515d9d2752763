#pragma once

#include "sim/topdown/search/plate_matching.h"
#include "sim/topdown/search/state_space.h"

namespace roomsmith::topdown {

// How far from the end a state looks to a player who does not think ahead. Less is better.
struct ProgressEstimate {
  // The tiles that blocks must travel, the errands left, and the gates, prices and pits in the way.
  int tasks = 0;
  int walk = 0;  // the steps from the player's region to the next errand or exit, over any ice

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees the 0 that <=> is compared with
  friend auto operator<=>(ProgressEstimate, ProgressEstimate) = default;
};

// Orders searches, and rules out states in which the blocks can no longer open the way. Only the
// second of these can affect a verdict.
class ProgressEstimator {
 public:
  explicit ProgressEstimator(const StateSpace& space);

  // The tiles that blocks must still travel, or nothing if the state is certainly lost.
  std::optional<int> block_travel(const State& state);
  // `space` must just have found the state's region.
  ProgressEstimate estimate(StateSpace& space, const SearchState& state, int block_travel) const;
  // Never more than the fewest moves that finish the room.
  int least_moves(const State& state, int block_travel) const;
  bool is_dead_end_for_blocks(CellIndex spot) const;

 private:
  // The plates of a signal that some part of the room cannot be left without.
  struct NeededPlates {
    PlateMatching matching;
    std::vector<uint8_t> is_needed_from;  // by spot
    // The same for each required tile that lies behind the signal, while it has not been visited.
    std::vector<std::pair<CellIndex, std::vector<uint8_t>>> is_needed_to_fetch;
    bool is_only_setter;  // no switch or later tile can turn the signal on
  };
  struct Errand {
    CellIndex spot;
    std::vector<ProgressEstimate> route;
  };

  int least_walk(CellIndex from, CellIndex to) const;
  int least_walk_out(CellIndex from) const;
  void add_plates(Signal signal);
  void add_pits(CellIndex start);
  std::vector<uint8_t> cells_cut_off_without(Signal signal,
                                             const std::vector<CellIndex>& goals) const;
  bool needs(const NeededPlates& plates, const State& state) const;
  std::vector<ProgressEstimate> routes_to(const std::vector<CellIndex>& targets) const;

  const SearchLevel& level_;
  std::vector<CellIndex> exits_;
  std::vector<CellIndex> teleporters_;
  std::vector<ProgressEstimate> to_exit_;
  std::vector<Errand> errands_;
  std::vector<NeededPlates> plates_;
  std::vector<ProgressEstimate> to_pit_;  // to one on the way out; empty if there is none
  int from_plates_to_exit_ = INT16_MAX;
  bool has_rides_;
};

}  // namespace roomsmith::topdown
