#pragma once

#include <map>

#include "sim/topdown/search/best_first_search.h"

namespace roomsmith::topdown {

struct Plan {
  BestFirstSearch::Outcome outcome = BestFirstSearch::Outcome::impossible;
  std::vector<StateNumber> path;  // to the goal, or else to the state that looked best
  int64_t effort = 0;             // as BestFirstSearch counts it
};

// The searches that players make from one entrance of a room. All its episodes share them, so each
// is made only once. A plan does not depend on which others were made before it.
class PlanLibrary {
 public:
  PlanLibrary(SearchLevel level, int entrance, const MoveScorerFactory& guide);

  StateGraph& graph() { return graph_; }
  // It avoids damage if it can.
  const Plan& plan_to_finish(StateNumber from, int64_t most_effort);
  // It leads to a state in which the cell is free to walk to.
  const Plan& plan_to_cell(StateNumber from, CellIndex cell, int64_t most_effort);

 private:
  Plan search(const BestFirstSearch::Request& request);

  SearchLevel level_;
  SearchBudget unlimited_{INT64_MAX};
  StateGraph graph_;
  std::unique_ptr<MoveScorer> scorer_;
  std::optional<MoveGuide> guide_;
  BestFirstSearch search_;
  std::map<std::tuple<StateNumber, CellIndex, int64_t>, Plan> plans_;
};

}  // namespace roomsmith::topdown
