#include "sim/platformer/traps.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/platformer/escapes.h"

namespace roomsmith::platformer {
namespace {

using Footing = Chart::Footing;
using Situation = Prospects::Situation;

constexpr int64_t most_states_for_a_way_in = 3000;
constexpr int most_suspects_tried = 40;
constexpr int most_dangers_removed = 8;

// Looks for inputs that lead to a suspected place, and leave the player there with no prospects.
class WayIn {
 public:
  WayIn(const HoldingRules& rules, const Situation& situation, const Rest& rest,
        Navigator& navigator, Budget& budget)
      : rules_(rules),
        level_(rules.level()),
        situation_(situation),
        rest_(rest),
        navigator_(navigator),
        budget_(budget) {}

  std::optional<Route> find(const Prospects& prospects, const Route& to_goal) {
    if (std::optional<Route> direct = strand(arrive(to_goal, 0, false))) return direct;
    if (prospects.situations().size() == 1) return std::nullopt;
    const std::optional<Route> holder = come_to_hold(prospects, situation_, to_goal.until(0));
    return holder ? strand(arrive(*holder, holder->inputs.size(), true)) : std::nullopt;
  }

 private:
  const Chart& chart() const { return *situation_.chart; }
  Cell cell() const { return chart().nodes()[rest_.node].cell; }
  bool is_on_ledge(Cell cell) const {
    return chart().node_at(cell) != no_node &&
           chart().nodes()[chart().node_at(cell)].ledge == chart().nodes()[rest_.node].ledge;
  }

  bool is_at_rest(const State& state, const Events& events) const {
    const Cell here = Platformer::cell(level_, state);
    switch (rest_.footing) {
      case Footing::track:
        return state.support == rest_.platform;
      case Footing::teleporter:
        return events.teleported && here == cell();
      case Footing::spring:
        return is_on_ledge(here) && state.at.y == (cell().y + 1) * tile && state.speed.y < 0;
      default:
        return state.support == on_ground && is_on_ledge(here);
    }
  }

  std::optional<Route> go_on(const Route& route, size_t first_step, const NodeTest& is_target,
                             const StateTest& is_done) {
    const auto does_it_alive = [&](const State& state, const Events& events) {
      return state.status == Status::playing && is_done(state, events);
    };
    return navigator_.reach(route, is_target, does_it_alive, most_states_for_a_way_in, first_step);
  }

  std::optional<Route> arrive(const Route& route, size_t first_step, bool needs_the_holding) {
    return go_on(
        route, first_step, [&](const Chart::Node& node) { return is_on_ledge(node.cell); },
        [&](const State& state, const Events& events) {
          return is_at_rest(state, events) &&
                 (!needs_the_holding || rules_.holding_of(state) == situation_.holding);
        });
  }

  // Takes, opens and loses things in the order that first led to the situation.
  std::optional<Route> come_to_hold(const Prospects& prospects, const Situation& last,
                                    Route route) {
    std::vector<const Situation*> steps;
    for (const Situation* step = &last; step != &prospects.situations()[0];
         step = &prospects.situations()[step->parent])
      steps.push_back(step);
    std::ranges::reverse(steps);
    for (const Situation* step : steps) {
      if (rules_.holding_of(route.states.back()) == step->holding) continue;
      const auto is_near = [&](const Chart::Node& node) {
        return step->cause ? manhattan(node.cell, *step->cause) <= 1 : is_on_ledge(node.cell);
      };
      std::optional<Route> longer =
          go_on(route, route.inputs.size(), is_near, [&](const State& state, const Events&) {
            return rules_.holding_of(state) == step->holding && safe_landing(level_, state);
          });
      if (!longer) return std::nullopt;
      route = std::move(*longer);
    }
    return route;
  }

  // A monster, or a hazard that is used up, is a way out by death until the player removes it.
  std::optional<Route> strand(std::optional<Route> route) {
    for (int removed = 0; route && removed <= most_dangers_removed; ++removed) {
      const State here = route->states.back();
      const Prospects left(rules_, navigator_, here, cell(), budget_);
      if (!left.may_finish_or_die()) return route;
      const auto is_danger = [&](const Chart::Node& node) {
        const Behavior& effects = level_.behavior(node.cell);
        return left.situations()[0].touches(node.cell) &&
               (effects.hurts ? effects.used_up && is_live(level_, here, node.cell)
                              : node.footing == Footing::monster);
      };
      route = go_on(*route, route->inputs.size(), is_danger,
                    [&](const State& state, const Events& events) {
                      return state.used != here.used && (events.kills > 0 || events.on_hazard);
                    });
      if (route) route = arrive(*route, route->inputs.size(), false);
    }
    return std::nullopt;
  }

  const HoldingRules& rules_;
  const Level& level_;
  const Situation& situation_;
  const Rest& rest_;
  Navigator& navigator_;
  Budget& budget_;
};

// What the player lacks, or has done, that makes the place a trap.
std::string circumstances(const Level& level, const Situation& situation, const State& state) {
  const auto is_missed = [&](Cell gate) {
    return situation.touches(gate) && is_live(level, state, gate);
  };
  const auto is_dead = [&](const Mover& monster) {
    return state.used.has(monster.slot) && situation.touches(monster.patrol().corner);
  };
  if (const auto gate = std::ranges::find_if(level.gates, is_missed); gate != level.gates.end()) {
    return fmt::format(", and cannot pay for the {} at {},{},", level.room.kind(*gate).name,
                       gate->x, gate->y);
  }
  if (state.required_left > 0) return " with a required tile left behind";
  return std::ranges::any_of(level.monsters, is_dead) ? ", and kills the monsters on the way," : "";
}

Fault trap_at(Cell cell, const Level& level, const Situation& situation, const Route& way_in) {
  Fault fault{"trap", cell,
              fmt::format("a player who lands at {},{}{} can neither finish nor die", cell.x,
                          cell.y, circumstances(level, situation, way_in.states.back()))};
  fault.inputs = letters_of(way_in.inputs);
  for (const State& state : way_in.states) fault.trail.push_back(Platformer::cell(level, state));
  return fault;
}

bool is_sure_to_starve(const HoldingRules& rules) {
  const Level& level = rules.level();
  for (int i = 0; i < level.resources; ++i) {
    if (level.vital[i] && level.drain[i] > 0 && !rules.is_renewed(i)) return true;
  }
  return false;
}

}  // namespace

TrapFindings find_traps(const HoldingRules& rules, const Prospects& prospects, const Route& to_goal,
                        Navigator& navigator, Budget& budget, bool wants_all) {
  TrapFindings findings;
  if (is_sure_to_starve(rules)) return findings;
  Escapes escapes(rules, navigator, budget);
  int tried = 0;
  for (const Situation& situation : prospects.situations()) {
    if (budget.exhausted() || !findings.traps.empty() || tried == most_suspects_tried) break;
    for (const Rest& rest : escapes.suspects_in(situation)) {
      if (budget.exhausted() || tried == most_suspects_tried) break;
      ++tried;
      const Cell cell = situation.chart->nodes()[rest.node].cell;
      if (const std::optional<Route> way_in =
              WayIn(rules, situation, rest, navigator, budget).find(prospects, to_goal)) {
        findings.traps.push_back(trap_at(cell, rules.level(), situation, *way_in));
        // After a wasted key, every place would be named for the same cause.
        if (&situation != &prospects.situations().front()) return findings;
      } else if (findings.doubt.empty()) {
        findings.doubt =
            fmt::format("a player at {},{} may be trapped: the search found no way out from there",
                        cell.x, cell.y);
      }
      if (!wants_all) return findings;
    }
  }
  if (findings.doubt.empty() && budget.exhausted())
    findings.doubt = "the search found no proof within check.budget that the room is free of traps";
  return findings;
}

}  // namespace roomsmith::platformer
