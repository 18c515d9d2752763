#include "agent/platformer/route_hints.h"

#include <cmath>

#include "agent/platformer/recent_forecasts.h"
#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {

void RouteHints::begin(const PreparedPlatformerRoom& prepared, const State& state,
                       const Persona& persona, const HintGraphs& graphs) {
  prepared_ = &prepared;
  graphs_ = &graphs;
  is_anchor_spent_ = false;
  // The square roots spread out the low weights, where behavior changes most.
  interests_ = {1, std::sqrt(persona.pickup), std::sqrt(persona.exploration),
                level().physics.stomp ? std::sqrt(persona.fight) : 0};
  for (JumpGraphDistances& each : distances_) {
    each.fit(graphs_->open);
    if (graphs_->shut) each.fit(*graphs_->shut);
  }
  seen_items_.assign(level().items.size(), 0);
  wanted_items_.reset(level().size);
  visited_.reset(level().size);
  first_cell_ = anchor_ = PlatformerRules::cell(level(), state);
  visited_.add(anchor_);
  look(state);
  choose_way_out(state);
  rethink(state, true, true);
  recall_or_foresee(*prepared_, state, std::nullopt, forecasts_);
  find_end_nodes();
}

void RouteHints::find_end_nodes() {
  for (size_t i = 0; i < forecasts_.size(); ++i)
    end_nodes_[i] = graph_->node_under(forecasts_[i].end);
}

void RouteHints::choose_way_out(const State& state) {
  const Level& level = prepared_->level;
  JumpGraphDistances& way_out = distances(HintTarget::way_out);
  const auto leads = [&](auto is_target) {
    way_out.aim(*graph_, is_target);
    return way_out.cost(anchor_node()) < out_of_reach;
  };
  const auto is_the_goal = [&](const JumpGraph::Node& node) {
    return level.is_goal(node.cell, state.entry_door);
  };
  const auto is_errand = [&](const JumpGraph::Node& node) {
    return must_be_fetched(level, state, node.cell);
  };
  const auto is_shut = [&](Cell gate) {
    return is_live(level, state, gate) && !level.can_afford(state, level.behavior(gate));
  };
  graph_ =
      graphs_->shut && std::ranges::any_of(level.gates, is_shut) ? &*graphs_->shut : &graphs_->open;
  if ((state.required_left == 0 && leads(is_the_goal)) || leads(is_errand)) return;
  graph_ = &graphs_->open;
  if (!leads(is_errand)) leads(is_the_goal);
}

bool RouteHints::look(const State& state) {
  const CellRect view = view_from(level(), PlatformerRules::cell(level(), state));
  bool saw_more = false;
  for (size_t i = 0; i < seen_items_.size(); ++i) {
    if (seen_items_[i] != 0 || !view.contains(level().items[i])) continue;
    seen_items_[i] = 1;
    wanted_items_.add(level().items[i]);
    saw_more = true;
  }
  return saw_more;
}

void RouteHints::rethink(const State& state, bool items_changed, bool has_moved_on) {
  if (interest(HintTarget::loot) > 0 && items_changed) {
    distances(HintTarget::loot).aim(*graph_, [&](const JumpGraph::Node& node) {
      return wanted_items_.has(node.cell) && is_live(level(), state, node.cell);
    });
  }
  if (interest(HintTarget::unvisited) > 0 && has_moved_on) {
    distances(HintTarget::unvisited).aim(*graph_, [&](const JumpGraph::Node& node) {
      const int way_on = distances(HintTarget::way_out).cost(graph_->node_at(node.cell));
      return node.footing == JumpGraph::SurfaceKind::ground && !visited_.has(node.cell) &&
             way_on > 2 * cost_a_tile && way_on < out_of_reach;
    });
  }
  if (interest(HintTarget::monster) > 0 && (items_changed || state.clock % 4 == 0)) {
    const CellRect view = view_from(level(), anchor_);
    distances(HintTarget::monster).aim(*graph_, [&](const JumpGraph::Node& node) {
      return view.contains(node.cell) && is_over_a_monster(level(), state, node);
    });
  }
}

float RouteHints::notice(const State& state, const StepEvents& events, Action action) {
  const int before = distances(HintTarget::way_out).cost(anchor_node());
  const Cell cell = PlatformerRules::cell(level(), state);
  int node = graph_->node_under(state);
  if (const int passed = graph_->node_at(cell); node == no_node && passed != no_node) {
    const JumpGraph::SurfaceKind footing = graph_->nodes()[passed].footing;
    if (events.teleported ||
        (footing == JumpGraph::SurfaceKind::spring && !state.can_cut && state.speed.y < 0))
      node = passed;
  }
  // A wall that leads nowhere is only brushed on the way.
  if (node != no_node && (graph_->nodes()[node].footing != JumpGraph::SurfaceKind::wall ||
                          distances(HintTarget::way_out).cost(node) < out_of_reach)) {
    anchor_ = graph_->nodes()[node].cell;
    is_anchor_spent_ = node != graph_->node_at(anchor_);
  }
  const int after = distances(HintTarget::way_out).cost(anchor_node());
  is_somewhere_new_ = !visited_.has(anchor_) || (state.is_grounded() && !visited_.has(cell));
  visited_.add(anchor_);
  if (state.is_grounded()) visited_.add(cell);
  const bool has_changed =
      events.items > 0 || events.paid || events.met_requirement || events.kills > 0;
  const bool has_errands = !level().gates.empty() || level().required > 0;
  if (has_changed && has_errands) choose_way_out(state);
  if (state.status == PlayStatus::playing) {
    rethink(state, look(state) || has_changed, is_somewhere_new_ || has_changed);
    const bool was_uneventful = !has_changed && events.damage == 0;
    recall_or_foresee(*prepared_, state, was_uneventful ? std::optional(action) : std::nullopt,
                      forecasts_);
  }
  find_end_nodes();
  return std::max(before, after) < out_of_reach ? static_cast<float>(before - after) / cost_a_tile
                                                : 0;
}

RouteHint RouteHints::hint(HintTarget aim) const {
  int node = anchor_node();
  if (interest(aim) == 0 || distances(aim).cost(node) >= out_of_reach) return {};
  const std::vector<JumpGraph::Node>& nodes = graph_->nodes();
  const int cost = distances(aim).cost(node);
  int next = distances(aim).next(node);
  for (; next != no_node && nodes[next].ledge == nodes[node].ledge;
       next = distances(aim).next(node))
    node = next;
  const JumpGraph::Node& landing = nodes[next == no_node ? node : next];
  return {cost, nodes[node].cell, landing.way_in, landing.footing};
}

float RouteHints::progress_to(HintTarget aim, int node) const {
  const int now = distances(aim).cost(anchor_node());
  // How much farther than that it ends does not matter, so the search can stop there.
  const int then =
      distances(aim).cost_up_to(node, now + static_cast<int>(far_progress) * cost_a_tile);
  return std::min(static_cast<float>(now - then) / cost_a_tile, far_progress);
}

ProgressByAction RouteHints::progress(HintTarget aim) const {
  ProgressByAction progress{};
  if (!leads_to(aim)) return progress;
  for (size_t i = 0; i < progress.size(); ++i) {
    const ActionForecast& forecast = forecasts_[i];
    if (forecast.is_hurt) continue;
    if (forecast.end.status == PlayStatus::finished) {
      progress[i] = aim == HintTarget::way_out ? far_progress : -far_progress;
    } else if ((aim == HintTarget::loot && forecast.items > 0) ||
               (aim == HintTarget::monster && forecast.kills > 0)) {
      progress[i] = far_progress;
    } else {
      progress[i] = progress_to(aim, end_nodes_[i]);
    }
  }
  return progress;
}

}  // namespace roomsmith::platformer
