// Searches for what a player who makes no mistake can do.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>

#include "sim/topdown/regions/region_graph.h"

namespace roomsmith::topdown {

class GateOrderSearch {
 public:
  enum class NextStep : uint8_t { go_on, pass_over, stop };
  // Is called with each settled state and its crossings, and says how the search continues from it.
  using Visitor = std::function<NextStep(const State&, const std::vector<GateCrossing>&)>;

  GateOrderSearch(const Level& level, SearchBudget& budget);

  RegionGraph& regions() { return regions_; }

  // Visits enough states to step on every `sought` cell that can be stepped on at all, and to reach
  // an exit if that is possible. Returns true if the visitor stopped it.
  bool explore(std::span<const State> starts, std::span<const CellIndex> sought,
               const Visitor& visit);

  // Whether an exit can be reached. It also returns false when the budget runs out.
  bool can_finish(const State& start);

 private:
  struct VisitedState {
    State state;
    int parent;
  };

  bool might_finish(const State& state);

  const Level& level_;
  SearchBudget& budget_;
  RegionGraph regions_;
  std::vector<VisitedState> visited_;  // the states of the last search, in order
  std::unordered_map<State, bool, StateHash> finishes_;
};

}  // namespace roomsmith::topdown
