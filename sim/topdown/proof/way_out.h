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

// More of a resource is never worse to a player who wants to get somewhere. So a search for a way
// can pass over a state that is no richer than one seen in the same place.
class DominanceFilter {
 public:
  // Remembers the state, unless one at least as rich was seen.
  bool improves(State state);

 private:
  std::unordered_map<State, std::vector<ResourceAmounts>, StateHash> seen_;
};

// What one state of a step-by-step search takes from a budget.
constexpr int step_cost = 32;

// Moves that leave the room alive, drains included; not always the fewest. Nothing when there are
// none, or the budget runs out.
std::optional<std::vector<Move>> find_way_out(const Level& level, const State& from,
                                              SearchBudget& budget);

}  // namespace roomsmith::topdown
