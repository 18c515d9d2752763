// Searches for what a player who makes no mistake can do.
#pragma once

#include <functional>
#include <span>
#include <unordered_map>

#include "sim/topdown/proof/region_graph.h"

namespace roomsmith::topdown {

class OptimalPlaySearch {
 public:
  enum class NextStep : uint8_t { go_on, pass_over, stop };
  // Is shown each settled state with its crossings, and says how the search goes on from it.
  using Visitor = std::function<NextStep(const State&, const std::vector<GateCrossing>&)>;

  OptimalPlaySearch(const Level& level, SearchBudget& budget);

  RegionGraph& regions() { return regions_; }

  // Visits enough states to step on each of the `sought` spots that can be stepped on at all, and
  // to reach an exit if there is a way. True when the visitor stopped it.
  bool explore(std::span<const State> starts, std::span<const CellIndex> sought,
               const Visitor& visit);

  // Whether some way leads out. False too when the budget runs out.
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
  std::vector<VisitedState> visited_;  // by the last search, in order
  std::unordered_map<State, bool, StateHash> finishes_;
};

}  // namespace roomsmith::topdown
