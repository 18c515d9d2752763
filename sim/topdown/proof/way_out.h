#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "sim/proof.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

// The states that a step-by-step search has reached, and how.
class SearchTree {
 public:
  static constexpr int root = -1;

  int add(State state, int from, Move move) {
    nodes_.push_back({std::move(state), from, move});
    return size() - 1;
  }
  int size() const { return static_cast<int>(nodes_.size()); }
  const State& operator[](int node) const { return nodes_[node].state; }
  std::vector<Move> moves_to(int node) const;

 private:
  struct Node {
    State state;
    int from;
    Move move;
  };
  std::vector<Node> nodes_;
};

// Having more of a resource never makes a place harder to reach. So a search can skip a state if it
// has seen one that is the same but for having at least as much of every resource.
class DominanceFilter {
 public:
  // Records the state and returns true, unless an earlier state dominates it.
  bool improves(State state);

 private:
  std::unordered_map<State, std::vector<ResourceAmounts>, StateHash> seen_;
};

// How much of the budget one state of a step-by-step search costs.
constexpr int step_cost = 32;

// Returns moves that get the player out alive, with drains applied. They are not always the fewest.
// Returns nothing if there are none or the budget runs out.
std::optional<std::vector<Move>> find_way_out(const Level& level, const State& from,
                                              SearchBudget& budget);

}  // namespace roomsmith::topdown
