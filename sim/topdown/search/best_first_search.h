#pragma once

#include <functional>

#include "sim/topdown/search/move_guide.h"

namespace roomsmith::topdown {

// Finds some way to a goal in few expansions, though not the shortest. With a guide it is
// policy-guided heuristic search (PHS*; Orseau and Lelis, 2021), and otherwise it is weighted A*.
// What it returns depends only on the request, and not on how much of the graph was known before.
class BestFirstSearch {
 public:
  enum class Verdict : uint8_t { go_on, is_goal, pass_over };
  struct Request {
    StateNumber from = 0;
    // Without this, the goal is to finish the room, and lost states are passed over.
    std::function<Verdict(const StateEdge&)> judge = {};
    MoveGuide* guide = nullptr;
    int64_t most_effort = INT64_MAX;
  };
  enum class Outcome : uint8_t { found, impossible, gave_up };

  explicit BestFirstSearch(StateGraph& graph) : graph_(graph) {}

  Outcome run(const Request& request);

  // These describe the last run. The path leads to the goal, or else to the state that looked best.
  std::vector<StateNumber> path() const;
  std::vector<StateNumber> states_reached() const;
  int64_t expansions() const { return expansions_; }
  // Like `expansions`, but a state with very many moves or blocks counts as several. A limit on
  // this bounds time and memory in any room.
  int64_t effort() const { return effort_; }

 private:
  struct Visit {
    StateNumber state;
    int parent;
    int depth;
    float log_chance;
  };

  float priority_of(const Visit& visit, bool is_guided) const;

  StateGraph& graph_;
  std::vector<Visit> visits_;
  std::vector<uint8_t> is_reached_;  // by state
  std::vector<std::pair<float, int>> frontier_;
  int last_ = 0;
  int64_t expansions_ = 0;
  int64_t effort_ = 0;
};

}  // namespace roomsmith::topdown
