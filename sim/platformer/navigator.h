#pragma once

#include <map>
#include <memory>

#include "sim/platformer/search.h"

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
class Navigator {
 public:
  Navigator(const Level& level, Budget& budget, Guidance guidance = Guidance::waypoints)
      : level_(level), budget_(budget), guidance_(guidance) {}

  const Chart& chart(Rigor rigor, const std::vector<int>& shut = {});
  const Chart& chart(const ChartSettings& settings);
  const Guide& goal_guide(const State& state);

  std::optional<Route> finish(const Route& route);
  // It may leave the route anywhere from its `first_step` on.
  std::optional<Route> reach(const Route& route, const NodeTest& is_target,
                             const StateTest& is_done, int64_t most_states, size_t first_step = 0);

 private:
  enum class Spending : uint8_t { freely, sparingly };

  std::optional<Route> finish(Route route, Spending spending);
  // Opens only the doors without which the guide knows no way to its targets.
  std::optional<Leg> try_sparingly(Rigor rigor, const NodeTest& is_target, const State& from,
                                   const StateTest& is_done);
  // More finely each time that a search runs dry.
  std::optional<Leg> try_hard(const Guide& guide, std::span<const State> origins,
                              const StateTest& is_done, int64_t most_states,
                              const StateTest* is_forbidden = nullptr);

  const Level& level_;
  Budget& budget_;
  Guidance guidance_;
  std::map<std::tuple<Rigor, std::vector<int>, bool, std::vector<int>>, std::unique_ptr<Chart>>
      charts_;
  std::map<const Chart*, std::unique_ptr<Guide>> goal_guides_;
};

}  // namespace roomsmith::platformer
