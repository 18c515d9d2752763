#include "sim/platformer/routes/route_planner.h"

#include <algorithm>

namespace roomsmith::platformer {

InputRoute InputRoute::from_start(const Level& level, int entrance) {
  InputRoute route{{}, std::vector<State>(1)};
  PlatformerRules::begin(level, entrance, 0, route.states[0]);
  return route;
}

void InputRoute::extend(const Level& level, const Inputs& more) {
  for (const Action action : more) {
    inputs.push_back(action);
    states.push_back(states.back());
    PlatformerRules::step(level, states.back(), action);
  }
}

InputRoute InputRoute::until(size_t step) const {
  const auto end = static_cast<ptrdiff_t>(step);
  return {{inputs.begin(), inputs.begin() + end}, {states.begin(), states.begin() + end + 1}};
}

std::vector<int> shut_doors(const Level& level, const State& state) {
  std::vector<int> shut;
  for (const Cell gate : level.gates) {
    if (is_live(level, state, gate) && !level.can_afford(state, level.behavior(gate)))
      shut.push_back(level.slot_of[gate]);
  }
  return shut;
}

bool holds_a_key(const Level& level, const State& state, Cell cell) {
  const TileBehavior& item = level.behavior(cell);
  return item.gains && is_live(level, state, cell) &&
         std::ranges::any_of(level.gates, [&](Cell gate) {
           for (int i = 0; i < level.resources; ++i) {
             if (item.gain[i] > 0 && level.behavior(gate).price[i] > state.amounts[i])
               return is_live(level, state, gate);
           }
           return false;
         });
}

bool must_be_fetched(const Level& level, const State& state, Cell cell) {
  return holds_a_key(level, state, cell) ||
         (level.behavior(cell).required && is_live(level, state, cell));
}

const JumpGraph& RoutePlanner::graph(JumpReachAssumption reach_model,
                                     const std::vector<int>& shut) {
  return graph({reach_model, shut});
}

const JumpGraph& RoutePlanner::graph(const JumpGraphSettings& settings) {
  std::unique_ptr<JumpGraph>& graph =
      graphs_[{settings.reach_model, settings.shut, settings.follows_progress(), settings.dead}];
  if (!graph) {
    graph = std::make_unique<JumpGraph>(level_, settings);
    budget_.spend(static_cast<int64_t>(graph->hop_count()));
  }
  return *graph;
}

const SearchHeuristic& RoutePlanner::goal_heuristic(const State& state) {
  const SearchHeuristic* best = nullptr;
  for (const JumpReachAssumption reach_model :
       {JumpReachAssumption::likely, JumpReachAssumption::possible}) {
    const JumpGraph& current = graph(reach_model, shut_doors(level_, state));
    std::unique_ptr<SearchHeuristic>& heuristic = goal_heuristics_[{&current, state.entry_door}];
    if (!heuristic)
      heuristic = std::make_unique<SearchHeuristic>(current, [&](const JumpGraph::Node& node) {
        return level_.is_goal(node.cell, state.entry_door);
      });
    best = heuristic.get();
    if (heuristic->leads_from(state)) break;
  }
  return *best;
}

std::optional<InputSearchResult> RoutePlanner::search_with_refinement(
    const SearchHeuristic& heuristic, std::span<const State> origins, const StatePredicate& is_done,
    int64_t most_states, const StatePredicate* is_forbidden) {
  InputSearchSettings settings{most_states};
  settings.is_forbidden = is_forbidden;
  settings.guidance = guidance_;
  for (; settings.fineness < 3 && settings.most_states > 0; ++settings.fineness) {
    const int64_t before = budget_.left();
    if (std::optional<InputSearchResult> leg =
            search(heuristic, origins, is_done, settings, budget_))
      return leg;
    settings.most_states -= (before - budget_.left()) / state_cost;
  }
  return std::nullopt;
}

std::optional<InputRoute> RoutePlanner::reach(const InputRoute& route,
                                              const JumpNodePredicate& is_target,
                                              const StatePredicate& is_done, int64_t most_states,
                                              size_t first_step) {
  const std::vector<int> shut = shut_doors(level_, route.states.back());
  std::vector<State> origins;
  std::vector<size_t> steps;
  for (size_t step = first_step; step < route.states.size(); ++step) {
    const State& state = route.states[step];
    if (state.status != PlayStatus::playing ||
        (!state.is_grounded() && step > first_step && step < route.inputs.size()))
      continue;
    origins.push_back(state);
    steps.push_back(step);
  }
  for (const JumpReachAssumption reach_model :
       {JumpReachAssumption::likely, JumpReachAssumption::possible}) {
    const SearchHeuristic heuristic(graph(reach_model, shut), is_target);
    if (!budget_.spend(level_.size.area()) ||
        std::ranges::none_of(origins,
                             [&](const State& origin) { return heuristic.leads_from(origin); }))
      continue;
    const std::optional<InputSearchResult> leg =
        search_with_refinement(heuristic, origins, is_done, most_states);
    if (!leg) break;
    InputRoute longer = route.until(steps[leg->origin]);
    longer.extend(level_, leg->inputs);
    return longer;
  }
  return std::nullopt;
}

std::optional<InputSearchResult> RoutePlanner::try_sparingly(JumpReachAssumption reach_model,
                                                             const JumpNodePredicate& is_target,
                                                             const State& from,
                                                             const StatePredicate& is_done) {
  std::vector<int> shut = shut_doors(level_, from);
  for (const Cell gate : level_.gates) {
    if (!is_live(level_, from, gate) || std::ranges::count(shut, level_.slot_of[gate]) > 0)
      continue;
    if (!budget_.spend(level_.size.area())) return std::nullopt;
    shut.push_back(level_.slot_of[gate]);
    if (!SearchHeuristic(graph(reach_model, shut), is_target).leads_from(from)) shut.pop_back();
  }
  const StatePredicate wastes_a_key = [&](const State& state, const StepEvents& events) {
    return events.paid && std::ranges::any_of(shut, [&](int slot) { return state.used.has(slot); });
  };
  return search_with_refinement(SearchHeuristic(graph(reach_model, shut), is_target), {&from, 1},
                                is_done, most_for_one_search / state_cost, &wastes_a_key);
}

std::optional<InputRoute> RoutePlanner::finish(const InputRoute& route) {
  std::optional<InputRoute> whole = finish(route, KeySpending::freely);
  // The first attempt may have wasted a key on a door that the route did not need.
  if (!whole && level_.gates.size() > 1) whole = finish(route, KeySpending::sparingly);
  return whole;
}

std::optional<InputRoute> RoutePlanner::finish(InputRoute route, KeySpending spending) {
  while (route.states.back().status == PlayStatus::playing) {
    const State here = route.states.back();
    const SearchHeuristic& to_goal = goal_heuristic(here);
    const auto is_errand = [&](const JumpGraph::Node& node) {
      return must_be_fetched(level_, here, node.cell);
    };
    std::optional<SearchHeuristic> to_errand;
    const bool is_sure =
        to_goal.leads_from(here) &&
        &to_goal.graph() == &graph(JumpReachAssumption::likely, shut_doors(level_, here));
    for (const JumpReachAssumption reach_model :
         {JumpReachAssumption::likely, JumpReachAssumption::possible}) {
      if ((is_sure && here.required_left == 0) || (to_errand && to_errand->leads_from(here))) break;
      to_errand.emplace(graph(reach_model, shut_doors(level_, here)), is_errand);
    }
    const bool has_errand = to_errand && to_errand->leads_from(here);
    if (!has_errand && !to_goal.leads_from(here)) return std::nullopt;
    const auto is_done = [&](const State& state, const StepEvents& events) {
      if (state.status != PlayStatus::playing) return state.status == PlayStatus::finished;
      const auto was_fetched = [&](Cell item) {
        return !is_live(level_, state, item) && is_errand({item});
      };
      // A toll shuts again, so paying one does not count as progress.
      const bool has_opened_a_door =
          events.paid && std::ranges::any_of(level_.gates, [&](Cell gate) {
            return level_.behavior(gate).used_up && is_live(level_, here, gate) &&
                   !is_live(level_, state, gate);
          });
      const bool moves_on = has_opened_a_door || ((events.items > 0 || events.met_requirement) &&
                                                  std::ranges::any_of(level_.items, was_fetched));
      return moves_on && safe_landing(level_, state).has_value();
    };
    const SearchHeuristic& heuristic = has_errand ? *to_errand : to_goal;
    const auto is_target = [&](const JumpGraph::Node& node) {
      return has_errand ? is_errand(node) : level_.is_goal(node.cell, here.entry_door);
    };
    const bool is_likely =
        &heuristic.graph() == &graph(JumpReachAssumption::likely, shut_doors(level_, here));
    const std::optional<InputSearchResult> leg =
        spending == KeySpending::freely
            ? search_with_refinement(heuristic, {&here, 1}, is_done,
                                     most_for_one_search / state_cost)
            : try_sparingly(is_likely ? JumpReachAssumption::likely : JumpReachAssumption::possible,
                            is_target, here, is_done);
    if (!leg) return std::nullopt;
    route.extend(level_, leg->inputs);
  }
  return route;
}

}  // namespace roomsmith::platformer
