#pragma once

#include <map>
#include <memory>

#include "sim/platformer/routes/search.h"

namespace roomsmith::platformer {

// The search budget, for each tile, for finding one route through a room that should have one.
constexpr int64_t route_budget_a_tile = 100;

// Inputs from the start of a level, with the state before each and after the last.
struct InputRoute {
  Inputs inputs;
  std::vector<State> states;

  static InputRoute from_start(const Level& level, int entrance);
  void extend(const Level& level, const Inputs& more);
  // Returns the route's first `step` steps.
  InputRoute until(size_t step) const;
};

std::vector<int> shut_doors(const Level& level, const State& state);

// Whether the cell holds a pickup that would help to pay for a door that is still shut.
bool holds_a_key(const Level& level, const State& state, Cell cell);

// Whether the cell holds something to fetch before leaving: such a key, or a required pickup.
bool must_be_fetched(const Level& level, const State& state, Cell cell);

// Builds a route from several searches, first fetching the keys and required tiles that it needs.
class RoutePlanner {
 public:
  RoutePlanner(const Level& level, SearchBudget& budget,
               HeuristicKind guidance = HeuristicKind::waypoints)
      : level_(level), budget_(budget), guidance_(guidance) {}

  const JumpGraph& graph(JumpReachAssumption reach_model, const std::vector<int>& shut = {});
  const JumpGraph& graph(const JumpGraphSettings& settings);
  const SearchHeuristic& goal_heuristic(const State& state);

  // No single search of `finish` uses more of the budget than this.
  int64_t most_for_one_search = INT64_MAX;

  std::optional<InputRoute> finish(const InputRoute& route);
  // Finds a route to a target. It may branch off `route` at any step from `first_step` on.
  std::optional<InputRoute> reach(const InputRoute& route, const JumpNodePredicate& is_target,
                                  const StatePredicate& is_done, int64_t most_states,
                                  size_t first_step = 0);

 private:
  enum class KeySpending : uint8_t { freely, sparingly };

  using GraphKey = std::tuple<JumpReachAssumption, std::vector<int>, bool, std::vector<int>>;

  std::optional<InputRoute> finish(InputRoute route, KeySpending spending);
  // Searches while opening only the doors that the heuristic needs to reach its targets.
  std::optional<InputSearchResult> try_sparingly(JumpReachAssumption reach_model,
                                                 const JumpNodePredicate& is_target,
                                                 const State& from, const StatePredicate& is_done);
  // Repeats the search at a finer resolution each time that it runs out of states to try.
  std::optional<InputSearchResult> search_with_refinement(
      const SearchHeuristic& heuristic, std::span<const State> origins,
      const StatePredicate& is_done, int64_t most_states,
      const StatePredicate* is_forbidden = nullptr);

  const Level& level_;
  SearchBudget& budget_;
  HeuristicKind guidance_;
  std::map<GraphKey, std::unique_ptr<JumpGraph>> graphs_;
  // By the graph, and by the door that the player came in by.
  std::map<std::pair<const JumpGraph*, int>, std::unique_ptr<SearchHeuristic>> goal_heuristics_;
};

}  // namespace roomsmith::platformer
