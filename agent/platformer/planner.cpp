#include "agent/platformer/planner.h"

#include <algorithm>

#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {
namespace {

constexpr int64_t states_for_a_reflex = 400;
constexpr int steps_to_spare = 250;

bool is_at_rest(const Level& level, const State& state) {
  if (!state.is_grounded()) return false;
  ActionForecast forecast;
  foresee(level, state, no_input, forecast);
  return !forecast.is_hurt && forecast.end.is_grounded();
}

// Returns the state after the plan, which is in reverse order, or nothing if the player gets hurt.
std::optional<State> after(const Level& level, State state, const Inputs& plan) {
  for (size_t i = plan.size(); i-- > 0 && state.status == PlayStatus::playing;) {
    if (PlatformerRules::step(level, state, plan[i]).damage > 0 || state.status == PlayStatus::dead)
      return std::nullopt;
  }
  return state;
}

}  // namespace

void Planner::begin() {
  seen_ = {};
  plan_.clear();
  last_action_ = no_input;
  thinking_ = 0;
}

bool Planner::correct(const Level& level, const State& state) {
  const Action let_go{last_action_[0], 0};
  for (const Inputs& first :
       {Inputs{}, {last_action_}, {last_action_, last_action_}, {last_action_, let_go}}) {
    Inputs corrected = plan_;
    corrected.insert(corrected.end(), first.begin(), first.end());
    const std::optional<State> end = after(level, state, corrected);
    if (!end || (end->status == PlayStatus::playing &&
                 (manhattan(end->at, plan_end_.at) > tile || !is_at_rest(level, *end))))
      continue;
    plan_ = std::move(corrected);
    return true;
  }
  return false;
}

Action Planner::reflex(const PreparedPlatformerRoom& prepared, const State& state) const {
  const Level& level = prepared.level;
  ActionForecast forecast;
  for (const Action action :
       {Action{last_action_[0], static_cast<uint8_t>(state.is_grounded() ? 0 : last_action_[1])},
        no_input}) {
    foresee(level, state, action, forecast);
    if (!forecast.is_hurt && forecast.end.at.y <= state.at.y + (state.is_grounded() ? 0 : 3 * tile))
      return action;
  }
  if (const std::optional<Inputs> landing = safe_landing(level, state);
      landing && !landing->empty())
    return landing->front();
  const JumpGraph graph(level, {JumpReachAssumption::likely, {}, &seen_});
  const SearchHeuristic to_ground(graph, [](const JumpGraph::Node& node) {
    return node.footing == JumpGraph::SurfaceKind::ground;
  });
  SearchBudget budget(INT64_MAX);
  const auto is_safe = [&](const State& end, const StepEvents&) {
    return end.status == PlayStatus::finished ||
           (end.status == PlayStatus::playing && is_at_rest(level, end));
  };
  const std::optional<InputSearchResult> leg =
      search(to_ground, {&state, 1}, is_safe, {states_for_a_reflex, 1, false, true}, budget);
  return leg ? leg->inputs.front() : last_action_;
}

bool Planner::try_for(const JumpGraph& graph, const State& state,
                      const JumpNodePredicate& is_target, const StatePredicate& is_there,
                      int64_t states) {
  const Level& level = graph.level();
  const auto is_open = [&](const JumpGraph::Node& node) {
    return !given_up_[node.cell] && is_target(node);
  };
  if (std::ranges::none_of(graph.nodes(), is_open)) return false;
  const SearchHeuristic heuristic(graph, is_open);
  if (!heuristic.leads_from(state)) return false;
  const auto is_done = [&](const State& end, const StepEvents& events) {
    return events.damage == 0 && end.status != PlayStatus::dead && is_there(end, events) &&
           (end.status == PlayStatus::finished || safe_landing(level, end));
  };
  SearchBudget budget(states * state_cost);
  std::optional<InputSearchResult> leg;
  for (const int fineness : {0, 1}) {
    if (!leg)
      leg = search(heuristic, {&state, 1}, is_done,
                   {states / 2, fineness, true, fineness == 0, true}, budget);
  }
  if (!leg) {
    for (const JumpGraph::Node& node : graph.nodes())
      given_up_[node.cell] |=
          is_target(node) && !level.is_goal(node.cell, state.entry_door) ? 1 : 0;
    return false;
  }
  if (!is_at_rest(level, leg->end))
    std::ranges::copy(safe_landing(level, leg->end).value_or(Inputs{}),
                      std::back_inserter(leg->inputs));
  plan_.assign(leg->inputs.rbegin(), leg->inputs.rend());
  plan_end_ = after(level, state, plan_).value_or(leg->end);
  return true;
}

bool Planner::take(const JumpGraph& graph, const State& state, const JumpNodePredicate& is_wanted,
                   int64_t states) {
  const Level& level = graph.level();
  const auto is_left = [&](const JumpGraph::Node& node) {
    return is_live(level, state, node.cell) && is_wanted(node);
  };
  const auto has_one = [&](const State& end, const StepEvents& events) {
    const auto is_taken = [&](Cell item) { return !is_live(level, end, item) && is_left({item}); };
    return (events.items > 0 || events.met_requirement) &&
           std::ranges::any_of(level.items, is_taken);
  };
  return try_for(graph, state, is_left, has_one, states);
}

bool Planner::go(const JumpGraph& graph, const State& state, const JumpNodePredicate& is_wanted,
                 int64_t states) {
  const auto is_place = [&](const JumpGraph::Node& node) {
    return node.footing == JumpGraph::SurfaceKind::ground && is_wanted(node);
  };
  const auto is_on_one = [&](const State& end, const StepEvents&) {
    const int node = graph.node_at(PlatformerRules::cell(graph.level(), end));
    return end.is_grounded() && node != no_node && is_place(graph.nodes()[node]);
  };
  return try_for(graph, state, is_place, is_on_one, states);
}

bool Planner::pursue_persona_goals(const JumpGraph& graph, const State& state,
                                   const Persona& persona, const CellSet& visited, int64_t states) {
  const Level& level = graph.level();
  const auto is_item = [&](const JumpGraph::Node& node) {
    return level.room.role(node.cell) == TileRole::item;
  };
  const auto is_prey = [&](const JumpGraph::Node& node) {
    return is_over_a_monster(level, state, node);
  };
  const auto has_killed = [](const State&, const StepEvents& events) { return events.kills > 0; };
  const auto is_new = [&](const JumpGraph::Node& node) {
    return !visited.has(node.cell) && !level.is_goal(node.cell, state.entry_door);
  };
  return (persona.pickup > 0.25F && take(graph, state, is_item, states)) ||
         (persona.fight > 0.25F && try_for(graph, state, is_prey, has_killed, states)) ||
         (persona.exploration > 0.5F && go(graph, state, is_new, states));
}

bool Planner::scout(const JumpGraph& graph, const State& state, int64_t states) {
  constexpr int near = 4;
  const Level& level = graph.level();
  const int sight = level.physics.sight;
  const auto sees_more = [&](Cell cell, int within) {
    return std::ranges::any_of(ring_of_eight, [&](Cell step) {
      const Cell far = cell + step * within;
      return !seen_[{std::clamp(far.x, 0, level.size.width - 1),
                     std::clamp(far.y, 0, level.size.height - 1)}];
    });
  };
  const auto is_at_the_edge = [&](const JumpGraph::Node& node) {
    return sees_more(node.cell, near);
  };
  const auto is_a_lookout = [&](const JumpGraph::Node& node) {
    return sees_more(node.cell, sight);
  };
  const auto leads_away = [&](const JumpGraph::Node& node) {
    return node.footing == JumpGraph::SurfaceKind::teleporter && !seen_[level.exits[node.cell]];
  };
  const auto has_teleported = [](const State&, const StepEvents& events) {
    return events.teleported;
  };
  const auto runs_on = [&](const JumpGraph::Node& node) {
    return node.footing == JumpGraph::SurfaceKind::track && is_a_lookout(node);
  };
  const auto has_ridden = [&](const State& end, const StepEvents&) {
    return end.support >= 0 && sees_more(PlatformerRules::cell(level, end), sight - 3);
  };
  return go(graph, state, is_at_the_edge, states) ||
         try_for(graph, state, leads_away, has_teleported, states) ||
         go(graph, state, is_a_lookout, states) ||
         try_for(graph, state, runs_on, has_ridden, states);
}

void Planner::make_plan(const Level& level, const State& state, const Persona& persona,
                        const CellSet& visited, bool has_time, int64_t states) {
  const auto is_errand = [&](const JumpGraph::Node& node) {
    return holds_a_key(level, state, node.cell) || level.behavior(node.cell).required;
  };
  const auto is_the_goal = [&](const JumpGraph::Node& node) {
    return level.is_goal(node.cell, state.entry_door);
  };
  const auto has_finished = [](const State& end, const StepEvents&) {
    return end.status == PlayStatus::finished;
  };
  for (const JumpReachAssumption reach_model :
       {JumpReachAssumption::likely, JumpReachAssumption::possible}) {
    const JumpGraph graph(level, {reach_model, shut_doors(level, state), &seen_});
    if (take(graph, state, is_errand, states) ||
        (has_time && reach_model == JumpReachAssumption::likely &&
         pursue_persona_goals(graph, state, persona, visited, states / 8)) ||
        (state.required_left == 0 && try_for(graph, state, is_the_goal, has_finished, states)) ||
        scout(graph, state, states)) {
      return;
    }
  }
}

AdvisedActions Planner::advise(const PreparedPlatformerRoom& prepared, const State& state,
                               const Persona& persona, const CellSet& visited, int steps_left,
                               const EnvironmentSettings& settings) {
  constexpr int steps_between_hopeless_plans = 30;
  const Level& level = prepared.level;
  if (seen_.size() != level.size) seen_ = given_up_ = Mask(level.size);
  for (const Cell cell : view_from(level, PlatformerRules::cell(level, state))) {
    if (seen_.contains(cell)) seen_[cell] = 1;
  }
  if (!plan_.empty() && state != expected_ && !correct(level, state)) {
    plan_.clear();
    thinking_ = settings.replan_delay;
  }
  if (plan_.empty() && thinking_-- <= 0) {
    const Mask given_up = given_up_;
    make_plan(level, state, persona, visited, steps_left > steps_to_spare, settings.planner_budget);
    // A target that cannot be reached from mid-air may be reachable from the ground, so do not give
    // it up yet.
    if (!state.is_grounded()) given_up_ = given_up;
    thinking_ = plan_.empty() && state.is_grounded() ? steps_between_hopeless_plans : 0;
  }
  last_action_ = plan_.empty() ? reflex(prepared, state) : plan_.back();
  if (!plan_.empty()) plan_.pop_back();
  PlatformerRules::step(level, expected_ = state, last_action_);
  return {1U << last_action_[0], 1U << last_action_[1]};
}

}  // namespace roomsmith::platformer
