#pragma once

#include <functional>

#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {

using JumpNodePredicate = std::function<bool(const JumpGraph::Node&)>;

// The search's heuristic: a precomputed distance to the nearest target. On the ground it is the
// distance in the jump graph, so it leads around dead ends. In the air it is the distance by way of
// the best landing place, given how high the player can still rise.
class SearchHeuristic {
 public:
  SearchHeuristic(const JumpGraph& graph, const JumpNodePredicate& is_target);

  const JumpGraph& graph() const { return graph_; }
  int estimate(const State& state) const;
  // The straight-line distance, which is a baseline for measuring how much `estimate` helps.
  int straight_line(const State& state) const;
  bool leads_from(const State& state) const { return estimate(state) < out_of_reach; }

 private:
  void relax_up_and_down(Grid<int>& costs, int y) const;

  const JumpGraph& graph_;
  JumpGraphDistances distances_;
  std::vector<Cell> targets_;
  std::vector<Grid<int>> in_the_air_;  // by the rows that the player can still rise
};

}  // namespace roomsmith::platformer
