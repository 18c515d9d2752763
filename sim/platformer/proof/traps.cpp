#include "sim/platformer/proof/traps.h"

#include <fmt/format.h>

#include <algorithm>

#include "sim/platformer/proof/escape_search.h"

namespace roomsmith::platformer {
namespace {

using SurfaceKind = JumpGraph::SurfaceKind;
using ProgressRegion = ReachableProgress::ProgressRegion;

constexpr int64_t most_states_for_a_way_in = 3000;
constexpr int most_suspects_tried = 40;
constexpr int most_dangers_removed = 8;

// Looks for inputs that lead to a suspected trap, and leave the player unable to finish or die.
class TrapEntry {
 public:
  TrapEntry(const ProgressRules& rules, const ProgressRegion& region, const PossibleTrapSpot& rest,
            RoutePlanner& planner, SearchBudget& budget)
      : rules_(rules),
        level_(rules.level()),
        region_(region),
        rest_(rest),
        planner_(planner),
        budget_(budget) {}

  std::optional<InputRoute> find(const ReachableProgress& reachable, const InputRoute& to_goal) {
    if (std::optional<InputRoute> direct = strand(arrive(to_goal, 0, false))) return direct;
    if (reachable.regions().size() == 1) return std::nullopt;
    const std::optional<InputRoute> holder = replay_progress(reachable, region_, to_goal.until(0));
    return holder ? strand(arrive(*holder, holder->inputs.size(), true)) : std::nullopt;
  }

 private:
  const JumpGraph& graph() const { return *region_.graph; }
  Cell cell() const { return graph().nodes()[rest_.node].cell; }
  bool is_on_ledge(Cell cell) const {
    return graph().node_at(cell) != no_node &&
           graph().nodes()[graph().node_at(cell)].ledge == graph().nodes()[rest_.node].ledge;
  }

  bool is_at_rest(const State& state, const StepEvents& events) const {
    const Cell here = PlatformerRules::cell(level_, state);
    switch (rest_.footing) {
      case SurfaceKind::track:
        return state.support == rest_.platform;
      case SurfaceKind::teleporter:
        return events.teleported && here == cell();
      case SurfaceKind::ladder:
        return state.support == on_ladder && here == cell();
      case SurfaceKind::spring:
        return is_on_ledge(here) && state.at.y == (cell().y + 1) * tile && state.speed.y < 0;
      default:
        return state.support == on_ground && is_on_ledge(here);
    }
  }

  std::optional<InputRoute> go_on(const InputRoute& route, size_t first_step,
                                  const JumpNodePredicate& is_target,
                                  const StatePredicate& is_done) {
    const auto does_it_alive = [&](const State& state, const StepEvents& events) {
      return state.status == PlayStatus::playing && is_done(state, events);
    };
    return planner_.reach(route, is_target, does_it_alive, most_states_for_a_way_in, first_step);
  }

  std::optional<InputRoute> arrive(const InputRoute& route, size_t first_step,
                                   bool needs_the_progress) {
    return go_on(
        route, first_step, [&](const JumpGraph::Node& node) { return is_on_ledge(node.cell); },
        [&](const State& state, const StepEvents& events) {
          return is_at_rest(state, events) &&
                 (!needs_the_progress || rules_.progress_of(state) == region_.progress);
        });
  }

  // Extends the route to take, open and lose things in the order that first led to the region.
  std::optional<InputRoute> replay_progress(const ReachableProgress& reachable,
                                            const ProgressRegion& last, InputRoute route) {
    std::vector<const ProgressRegion*> steps;
    for (const ProgressRegion* step = &last; step != &reachable.regions()[0];
         step = &reachable.regions()[step->parent])
      steps.push_back(step);
    std::ranges::reverse(steps);
    for (const ProgressRegion* step : steps) {
      if (rules_.progress_of(route.states.back()) == step->progress) continue;
      const auto is_near = [&](const JumpGraph::Node& node) {
        return step->cause ? manhattan(node.cell, *step->cause) <= 1 : is_on_ledge(node.cell);
      };
      std::optional<InputRoute> longer =
          go_on(route, route.inputs.size(), is_near, [&](const State& state, const StepEvents&) {
            return rules_.progress_of(state) == step->progress && safe_landing(level_, state);
          });
      if (!longer) return std::nullopt;
      route = std::move(*longer);
    }
    return route;
  }

  // A monster or a single-use hazard lets the player escape by dying. So this removes such dangers
  // one by one, until the player is really trapped.
  std::optional<InputRoute> strand(std::optional<InputRoute> route) {
    for (int removed = 0; route && removed <= most_dangers_removed; ++removed) {
      const State here = route->states.back();
      const ReachableProgress left(rules_, planner_, here, cell(), budget_);
      if (!left.may_finish_or_die()) return route;
      const auto is_danger = [&](const JumpGraph::Node& node) {
        const TileBehavior& effects = level_.behavior(node.cell);
        return left.regions()[0].touches(node.cell) &&
               (effects.hurts ? effects.used_up && is_live(level_, here, node.cell)
                              : node.footing == SurfaceKind::monster);
      };
      route = go_on(*route, route->inputs.size(), is_danger,
                    [&](const State& state, const StepEvents& events) {
                      return state.used != here.used && (events.kills > 0 || events.on_hazard);
                    });
      if (route) route = arrive(*route, route->inputs.size(), false);
    }
    return std::nullopt;
  }

  const ProgressRules& rules_;
  const Level& level_;
  const ProgressRegion& region_;
  const PossibleTrapSpot& rest_;
  RoutePlanner& planner_;
  SearchBudget& budget_;
};

// What the player lacks, or has done, that makes the place a trap.
std::string circumstances(const Level& level, const ProgressRegion& region, const State& state) {
  const auto is_missed = [&](Cell gate) {
    return region.touches(gate) && is_live(level, state, gate);
  };
  const auto is_dead = [&](const MovingEntity& monster) {
    return state.used.has(monster.slot) && region.touches(monster.patrol().corner);
  };
  if (const auto gate = std::ranges::find_if(level.gates, is_missed); gate != level.gates.end()) {
    return fmt::format(", and cannot pay for the {} at {},{},", level.room.kind(*gate).name,
                       gate->x, gate->y);
  }
  if (state.required_left > 0) return " with a required tile left behind";
  return std::ranges::any_of(level.monsters, is_dead) ? ", and kills the monsters on the way," : "";
}

Fault trap_at(Cell cell, const Level& level, const ProgressRegion& region,
              const InputRoute& way_in) {
  Fault fault{"trap", cell,
              fmt::format("a player who lands at {},{}{} can neither finish nor die", cell.x,
                          cell.y, circumstances(level, region, way_in.states.back()))};
  fault.inputs = letters_of(way_in.inputs);
  for (const State& state : way_in.states)
    fault.trail.push_back(PlatformerRules::cell(level, state));
  return fault;
}

bool is_sure_to_starve(const ProgressRules& rules) {
  const Level& level = rules.level();
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && level.drain[i] > 0 && !rules.is_renewed(i)) return true;
  }
  return false;
}

}  // namespace

TrapFindings find_traps(const ProgressRules& rules, const ReachableProgress& reachable,
                        const InputRoute& to_goal, RoutePlanner& planner, SearchBudget& budget,
                        bool wants_all) {
  TrapFindings findings;
  if (is_sure_to_starve(rules)) return findings;
  TrapEscapeSearch escapes(rules, to_goal.states[0].entry_door, planner, budget);
  int tried = 0;
  for (const ProgressRegion& region : reachable.regions()) {
    if (budget.exhausted() || !findings.traps.empty() || tried == most_suspects_tried) break;
    for (const PossibleTrapSpot& rest : escapes.suspects_in(region)) {
      if (budget.exhausted() || tried == most_suspects_tried) break;
      ++tried;
      const Cell cell = region.graph->nodes()[rest.node].cell;
      if (const std::optional<InputRoute> way_in =
              TrapEntry(rules, region, rest, planner, budget).find(reachable, to_goal)) {
        findings.traps.push_back(trap_at(cell, rules.level(), region, *way_in));
        // Report only one trap here: after a wasted key, every place would be a trap for the same
        // reason.
        if (&region != &reachable.regions().front()) return findings;
      } else if (findings.unproved_reason.empty()) {
        findings.doubted_cell = cell;
        findings.unproved_reason = fmt::format(
            "a player at {},{} may be trapped{}: the search found no way out from there", cell.x,
            cell.y, rules.level().has_bricks ? " once bricks are broken" : "");
      }
      if (!wants_all) return findings;
    }
  }
  if (findings.unproved_reason.empty() && budget.exhausted())
    findings.unproved_reason =
        "the search found no proof within check.budget that the room is free of traps";
  return findings;
}

}  // namespace roomsmith::platformer
