#include "agent/platformer/bearings.h"

#include <cmath>

#include "sim/platformer/navigator.h"

namespace roomsmith::platformer {

void Bearings::begin(const Scene& scene, const State& state, const Persona& persona) {
  scene_ = &scene;
  // The roots spread the low weights, where behavior changes most.
  interests_ = {1, std::sqrt(persona.pickup), std::sqrt(persona.exploration),
                level().physics.stomp ? std::sqrt(persona.fight) : 0};
  for (Distances& each : distances_) {
    each.fit(scene.open);
    if (scene.shut) each.fit(*scene.shut);
  }
  seen_items_.assign(level().items.size(), 0);
  wanted_items_.reset(level().size);
  visited_.reset(level().size);
  first_cell_ = anchor_ = Platformer::cell(level(), state);
  visited_.add(anchor_);
  look(state);
  choose_way_out(state);
  rethink(state, true, true);
}

void Bearings::choose_way_out(const State& state) {
  const Level& level = scene_->level;
  Distances& way_out = distances(Aim::way_out);
  const auto leads = [&](auto is_target) {
    way_out.aim(*chart_, is_target);
    return way_out.cost(chart_->node_at(anchor_)) < out_of_reach;
  };
  const auto is_the_goal = [&](const Chart::Node& node) { return is_goal(level, node); };
  const auto is_errand = [&](const Chart::Node& node) {
    return holds_a_key(level, state, node.cell) ||
           (level.behavior(node.cell).required && is_live(level, state, node.cell));
  };
  const auto is_shut = [&](Cell gate) {
    return is_live(level, state, gate) && !level.can_afford(state, level.behavior(gate));
  };
  chart_ =
      scene_->shut && std::ranges::any_of(level.gates, is_shut) ? &*scene_->shut : &scene_->open;
  if ((state.required_left == 0 && leads(is_the_goal)) || leads(is_errand)) return;
  chart_ = &scene_->open;
  if (!leads(is_errand)) leads(is_the_goal);
}

bool Bearings::look(const State& state) {
  const Box view = view_from(level(), Platformer::cell(level(), state));
  bool saw_more = false;
  for (size_t i = 0; i < seen_items_.size(); ++i) {
    if (seen_items_[i] != 0 || !view.contains(level().items[i])) continue;
    seen_items_[i] = 1;
    wanted_items_.add(level().items[i]);
    saw_more = true;
  }
  return saw_more;
}

void Bearings::rethink(const State& state, bool items_changed, bool is_somewhere_new) {
  if (interest(Aim::loot) > 0 && items_changed) {
    distances(Aim::loot).aim(*chart_, [&](const Chart::Node& node) {
      return wanted_items_.has(node.cell) && is_live(level(), state, node.cell);
    });
  }
  if (interest(Aim::unvisited) > 0 && is_somewhere_new) {
    distances(Aim::unvisited).aim(*chart_, [&](const Chart::Node& node) {
      const int way_on = distances(Aim::way_out).cost(chart_->node_at(node.cell));
      return node.footing == Chart::Footing::ground && !visited_.has(node.cell) &&
             way_on > 2 * cost_a_tile && way_on < out_of_reach;
    });
  }
  if (interest(Aim::monster) > 0 && (items_changed || state.clock % 4 == 0)) {
    const Box view = view_from(level(), anchor_);
    distances(Aim::monster).aim(*chart_, [&](const Chart::Node& node) {
      return view.contains(node.cell) && is_over_a_monster(level(), state, node);
    });
  }
  for (size_t i = 0; i < forecasts_.size(); ++i)
    foresee(level(), state, all_actions[i], forecasts_[i]);
}

float Bearings::notice(const State& state, const Events& events) {
  const int before = distances(Aim::way_out).cost(chart_->node_at(anchor_));
  const Cell cell = Platformer::cell(level(), state);
  int node = chart_->node_under(state);
  if (const int passed = chart_->node_at(cell); node == no_node && passed != no_node) {
    const Chart::Footing footing = chart_->nodes()[passed].footing;
    if (events.teleported ||
        (footing == Chart::Footing::spring && !state.can_cut && state.speed.y < 0))
      node = passed;
  }
  if (node != no_node) anchor_ = chart_->nodes()[node].cell;
  const int after = distances(Aim::way_out).cost(chart_->node_at(anchor_));
  const bool is_somewhere_new = !visited_.has(anchor_) || (state.is_borne() && !visited_.has(cell));
  visited_.add(anchor_);
  if (state.is_borne()) visited_.add(cell);
  const bool has_changed =
      events.items > 0 || events.paid || events.met_requirement || events.kills > 0;
  const bool has_errands = !level().gates.empty() || level().required > 0;
  if (has_changed && has_errands) choose_way_out(state);
  if (state.status == Status::playing)
    rethink(state, look(state) || has_changed, is_somewhere_new || has_changed);
  return std::max(before, after) < out_of_reach ? static_cast<float>(before - after) / cost_a_tile
                                                : 0;
}

Hint Bearings::hint(Aim aim) const {
  int node = chart_->node_at(anchor_);
  if (interest(aim) == 0 || distances(aim).cost(node) >= out_of_reach) return {};
  const std::vector<Chart::Node>& nodes = chart_->nodes();
  const int cost = distances(aim).cost(node);
  int next = distances(aim).next(node);
  for (; next != no_node && nodes[next].ledge == nodes[node].ledge;
       next = distances(aim).next(node))
    node = next;
  const Chart::Node& landing = nodes[next == no_node ? node : next];
  return {cost, nodes[node].cell, landing.way_in, landing.footing};
}

float Bearings::progress(Aim aim, const Forecast& forecast) const {
  constexpr float far = 6;
  if (interest(aim) == 0 || forecast.is_hurt) return 0;
  const int now = distances(aim).cost(chart_->node_at(anchor_));
  if (now >= out_of_reach) return 0;
  if (forecast.end.status == Status::finished) return aim == Aim::way_out ? far : -far;
  if ((aim == Aim::loot && forecast.items > 0) || (aim == Aim::monster && forecast.kills > 0))
    return far;
  return std::clamp(
      static_cast<float>(now - distances(aim).cost(chart_->node_under(forecast.end))) / cost_a_tile,
      -far, far);
}

}  // namespace roomsmith::platformer
