#pragma once

#include <map>
#include <memory>

#include "sim/platformer/routes/search.h"

namespace roomsmith::platformer {

// For one way through a room that is meant to have one.
constexpr int64_t route_budget_a_tile = 100;

// Inputs from the start of a level, with the state before each and after the last.
struct Route {
  Inputs inputs;
  std::vector<State> states;

  static Route from_start(const Level& level, int entrance);
  void extend(const Level& level, const Inputs& more);
  // Its first steps.
  Route until(size_t step) const;
};

std::vector<int> shut_doors(const Level& level, const State& state);

// Whether a cell holds what would pay toward a door that is still shut.
bool holds_a_key(const Level& level, const State& state, Cell cell);

// Strings searches together, and fetches the keys and required tiles that a way needs first.
class RoutePlanner {
 public:
  RoutePlanner(const Level& level, SearchBudget& budget,
               HeuristicKind guidance = HeuristicKind::waypoints)
      : level_(level), budget_(budget), guidance_(guidance) {}

  const JumpGraph& graph(ReachModel reach_model, const std::vector<int>& shut = {});
  const JumpGraph& graph(const JumpGraphSettings& settings);
  const SearchHeuristic& goal_heuristic(const State& state);

  std::optional<Route> finish(const Route& route);
  // It may leave the route anywhere from its `first_step` on.
  std::optional<Route> reach(const Route& route, const NodeTest& is_target,
                             const StateTest& is_done, int64_t most_states, size_t first_step = 0);

 private:
  enum class KeySpending : uint8_t { freely, sparingly };

  std::optional<Route> finish(Route route, KeySpending spending);
  // Opens only the doors without which the heuristic knows no way to its targets.
  std::optional<SearchResult> try_sparingly(ReachModel reach_model, const NodeTest& is_target,
                                            const State& from, const StateTest& is_done);
  // More finely each time that a search runs dry.
  std::optional<SearchResult> try_hard(const SearchHeuristic& heuristic,
                                       std::span<const State> origins, const StateTest& is_done,
                                       int64_t most_states,
                                       const StateTest* is_forbidden = nullptr);

  const Level& level_;
  SearchBudget& budget_;
  HeuristicKind guidance_;
  std::map<std::tuple<ReachModel, std::vector<int>, bool, std::vector<int>>,
           std::unique_ptr<JumpGraph>>
      graphs_;
  std::map<const JumpGraph*, std::unique_ptr<SearchHeuristic>> goal_heuristics_;
};

}  // namespace roomsmith::platformer
