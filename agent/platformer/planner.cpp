#include "agent/platformer/planner.h"

#include <algorithm>

#include "sim/platformer/navigator.h"

namespace roomsmith::platformer {
namespace {

constexpr int64_t states_for_a_reflex = 400;
constexpr int steps_to_spare = 250;

bool is_at_rest(const Level& level, const State& state) {
  if (!state.is_borne()) return false;
  Forecast forecast;
  foresee(level, state, no_input, forecast);
  return !forecast.is_hurt && forecast.end.is_borne();
}

// Nothing when the inputs, the next last, get the player hurt.
std::optional<State> after(const Level& level, State state, const Inputs& plan) {
  for (size_t i = plan.size(); i-- > 0 && state.status == Status::playing;) {
    if (Platformer::step(level, state, plan[i]).damage > 0 || state.status == Status::dead)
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
    if (!end || (end->status == Status::playing &&
                 (manhattan(end->at, plan_end_.at) > tile || !is_at_rest(level, *end))))
      continue;
    plan_ = std::move(corrected);
    return true;
  }
  return false;
}

Action Planner::reflex(const Scene& scene, const State& state) const {
  const Level& level = scene.level;
  Forecast forecast;
  for (const Action action :
       {Action{last_action_[0], static_cast<uint8_t>(state.is_borne() ? 0 : last_action_[1])},
        no_input}) {
    foresee(level, state, action, forecast);
    if (!forecast.is_hurt && forecast.end.at.y <= state.at.y + (state.is_borne() ? 0 : 3 * tile))
      return action;
  }
  if (const std::optional<Inputs> landing = safe_landing(level, state);
      landing && !landing->empty())
    return landing->front();
  const Chart chart(level, {Rigor::likely, {}, &seen_});
  const Guide to_ground(
      chart, [](const Chart::Node& node) { return node.footing == Chart::Footing::ground; });
  Budget budget(INT64_MAX);
  const auto is_safe = [&](const State& end, const Events&) {
    return end.status == Status::finished ||
           (end.status == Status::playing && is_at_rest(level, end));
  };
  const std::optional<Leg> leg =
      search(to_ground, {&state, 1}, is_safe, {states_for_a_reflex, 1, false, true}, budget);
  return leg ? leg->inputs.front() : last_action_;
}

bool Planner::try_for(const Chart& chart, const State& state, const NodeTest& is_target,
                      const StateTest& is_there, int64_t states) {
  const Level& level = chart.level();
  const auto is_open = [&](const Chart::Node& node) {
    return !given_up_[node.cell] && is_target(node);
  };
  if (std::ranges::none_of(chart.nodes(), is_open)) return false;
  const Guide guide(chart, is_open);
  if (!guide.leads_from(state)) return false;
  const auto is_done = [&](const State& end, const Events& events) {
    return events.damage == 0 && end.status != Status::dead && is_there(end, events) &&
           (end.status == Status::finished || safe_landing(level, end));
  };
  Budget budget(states * state_cost);
  std::optional<Leg> leg;
  for (const int fineness : {0, 1}) {
    if (!leg)
      leg = search(guide, {&state, 1}, is_done, {states / 2, fineness, true, fineness == 0, true},
                   budget);
  }
  if (!leg) {
    for (const Chart::Node& node : chart.nodes())
      given_up_[node.cell] |= is_target(node) && !is_goal(level, node) ? 1 : 0;
    return false;
  }
  if (!is_at_rest(level, leg->end))
    std::ranges::copy(safe_landing(level, leg->end).value_or(Inputs{}),
                      std::back_inserter(leg->inputs));
  plan_.assign(leg->inputs.rbegin(), leg->inputs.rend());
  plan_end_ = after(level, state, plan_).value_or(leg->end);
  return true;
}

bool Planner::take(const Chart& chart, const State& state, const NodeTest& is_wanted,
                   int64_t states) {
  const Level& level = chart.level();
  const auto is_left = [&](const Chart::Node& node) {
    return is_live(level, state, node.cell) && is_wanted(node);
  };
  const auto has_one = [&](const State& end, const Events& events) {
    const auto is_taken = [&](Cell item) { return !is_live(level, end, item) && is_left({item}); };
    return (events.items > 0 || events.met_requirement) &&
           std::ranges::any_of(level.items, is_taken);
  };
  return try_for(chart, state, is_left, has_one, states);
}

bool Planner::go(const Chart& chart, const State& state, const NodeTest& is_wanted,
                 int64_t states) {
  const auto is_place = [&](const Chart::Node& node) {
    return node.footing == Chart::Footing::ground && is_wanted(node);
  };
  const auto is_on_one = [&](const State& end, const Events&) {
    const int node = chart.node_at(Platformer::cell(chart.level(), end));
    return end.is_borne() && node != no_node && is_place(chart.nodes()[node]);
  };
  return try_for(chart, state, is_place, is_on_one, states);
}

bool Planner::dally(const Chart& chart, const State& state, const Persona& persona,
                    const CellSet& visited, int64_t states) {
  const Level& level = chart.level();
  const auto is_item = [&](const Chart::Node& node) {
    return level.room.role(node.cell) == Role::item;
  };
  const auto is_prey = [&](const Chart::Node& node) {
    return is_over_a_monster(level, state, node);
  };
  const auto has_killed = [](const State&, const Events& events) { return events.kills > 0; };
  const auto is_new = [&](const Chart::Node& node) {
    return !visited.has(node.cell) && !is_goal(level, node);
  };
  return (persona.pickup > 0.25F && take(chart, state, is_item, states)) ||
         (persona.fight > 0.25F && try_for(chart, state, is_prey, has_killed, states)) ||
         (persona.exploration > 0.5F && go(chart, state, is_new, states));
}

bool Planner::scout(const Chart& chart, const State& state, int64_t states) {
  constexpr int near = 4;
  const Level& level = chart.level();
  const int sight = level.physics.sight;
  const auto sees_more = [&](Cell cell, int within) {
    return std::ranges::any_of(ring_of_eight, [&](Cell step) {
      const Cell far = cell + step * within;
      return !seen_[{std::clamp(far.x, 0, level.size.width - 1),
                     std::clamp(far.y, 0, level.size.height - 1)}];
    });
  };
  const auto is_at_the_edge = [&](const Chart::Node& node) { return sees_more(node.cell, near); };
  const auto is_a_lookout = [&](const Chart::Node& node) { return sees_more(node.cell, sight); };
  const auto leads_away = [&](const Chart::Node& node) {
    return node.footing == Chart::Footing::teleporter && !seen_[level.exits[node.cell]];
  };
  const auto has_teleported = [](const State&, const Events& events) { return events.teleported; };
  const auto runs_on = [&](const Chart::Node& node) {
    return node.footing == Chart::Footing::track && is_a_lookout(node);
  };
  const auto has_ridden = [&](const State& end, const Events&) {
    return end.support >= 0 && sees_more(Platformer::cell(level, end), sight - 3);
  };
  return go(chart, state, is_at_the_edge, states) ||
         try_for(chart, state, leads_away, has_teleported, states) ||
         go(chart, state, is_a_lookout, states) ||
         try_for(chart, state, runs_on, has_ridden, states);
}

void Planner::make_plan(const Level& level, const State& state, const Persona& persona,
                        const CellSet& visited, bool has_time, int64_t states) {
  const auto is_errand = [&](const Chart::Node& node) {
    return holds_a_key(level, state, node.cell) || level.behavior(node.cell).required;
  };
  const auto is_the_goal = [&](const Chart::Node& node) { return is_goal(level, node); };
  const auto has_finished = [](const State& end, const Events&) {
    return end.status == Status::finished;
  };
  for (const Rigor rigor : {Rigor::likely, Rigor::possible}) {
    const Chart chart(level, {rigor, shut_doors(level, state), &seen_});
    if (take(chart, state, is_errand, states) ||
        (has_time && rigor == Rigor::likely && dally(chart, state, persona, visited, states / 8)) ||
        (state.required_left == 0 && try_for(chart, state, is_the_goal, has_finished, states)) ||
        scout(chart, state, states)) {
      return;
    }
  }
}

Advice Planner::advise(const Scene& scene, const State& state, const Persona& persona,
                       const CellSet& visited, int steps_left, const ArenaSettings& settings) {
  constexpr int steps_between_hopeless_plans = 30;
  const Level& level = scene.level;
  if (seen_.size() != level.size) seen_ = given_up_ = Mask(level.size);
  for (const Cell cell : view_from(level, Platformer::cell(level, state))) {
    if (seen_.contains(cell)) seen_[cell] = 1;
  }
  if (!plan_.empty() && state != expected_ && !correct(level, state)) {
    plan_.clear();
    thinking_ = settings.replan_delay;
  }
  if (plan_.empty() && thinking_-- <= 0) {
    const Mask given_up = given_up_;
    make_plan(level, state, persona, visited, steps_left > steps_to_spare, settings.planner_budget);
    // What cannot be reached from mid-air may be from the ground.
    if (!state.is_borne()) given_up_ = given_up;
    thinking_ = plan_.empty() && state.is_borne() ? steps_between_hopeless_plans : 0;
  }
  last_action_ = plan_.empty() ? reflex(scene, state) : plan_.back();
  if (!plan_.empty()) plan_.pop_back();
  Platformer::step(level, expected_ = state, last_action_);
  return {1U << last_action_[0], 1U << last_action_[1]};
}

}  // namespace roomsmith::platformer
