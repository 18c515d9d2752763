// How a room looks to a player who goes by appearances, which the ProgressEstimator stands for.
#pragma once

#include "sim/topdown/search/state_graph.h"

namespace roomsmith::topdown {

// The solution with the fewest moves that look wrong. Its moves are macro moves.
struct NaturalSolution {
  int moves = 0;             // crossing a bridge of any length is one
  int counterintuitive = 0;  // moves after which the end looks farther away
  int decisions = 0;         // moves that had an alternative, and did not just go on pushing
  int block_changes = 0;     // pushes of another block than the last one
  std::vector<StateNumber> path = {};
};

// Returns nothing if there is no solution, or the graph's budget runs out.
std::optional<NaturalSolution> find_natural_solution(StateGraph& graph);

// A greedy player always makes the move that looks best, among those that lead somewhere new and do
// not jam a block. It is tried with ties broken both ways.
bool greedy_player_finishes(StateGraph& graph);

}  // namespace roomsmith::topdown
