#include "sim/platformer/prove.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>
#include "sim/platformer/lockout.h"

namespace roomsmith::platformer {
namespace {

constexpr int64_t most_states_for_an_item = 30'000;
constexpr int64_t most_states_on_a_tour = 400;
constexpr int64_t most_states_for_a_trap = 3000;

// A door stays shut when nothing that could be reached pays for it.
std::vector<uint8_t> within_any_reach(const Level& level, Navigator& navigator, Cell start,
                                      const Chart*& chart) {
  State richest;
  Platformer::begin(level, 0, 0, richest);
  for (std::vector<int> shut = shut_doors(level, richest);;) {
    chart = &navigator.chart(Rigor::possible, shut);
    std::vector<uint8_t> reached = chart->reached_from(start);
    for (size_t node = 0; node < reached.size(); ++node) {
      for (int i = 0; i < level.resources && reached[node] != 0; ++i) {
        if (level.behavior(chart->nodes()[node].cell).gain[i] > 0)
          richest.pockets[i] = level.cap[i];
      }
    }
    const std::vector<int> still_shut = shut_doors(level, richest);
    if (std::exchange(shut, still_shut) == still_shut) return reached;
  }
}

class Prover {
 public:
  Prover(const Room& room, const ProofSettings& settings)
      : level_(room), settings_(settings), budget_(settings.budget), navigator_(level_, budget_) {}

  Proof prove() {
    if (level_.starts.empty()) add_fault("no-start", {}, "the room has no start; draw one");
    if (level_.goals.empty()) add_fault("no-goal", {}, "the room has no goal; draw one");
    for (int entrance = 0; entrance < std::ssize(level_.starts) && !level_.goals.empty();
         ++entrance)
      prove_from(entrance);
    if (!proof_.doubt.empty() || budget_.exhausted()) proof_.verdict = Verdict::unproved;
    if (!proof_.faults.empty()) proof_.verdict = Verdict::faulty;
    return std::move(proof_);
  }

 private:
  bool is_waived(const char* code) const { return std::ranges::count(settings_.allowed, code) > 0; }

  // Whoever wants the verdict alone has it by now.
  bool is_settled() const {
    return !settings_.find_moves && (!proof_.faults.empty() || !proof_.doubt.empty());
  }

  void add_fault(const char* code, Cell cell, std::string message) {
    if (!is_waived(code)) proof_.faults.push_back({code, cell, std::move(message)});
  }

  void add_doubt(const char* code, const std::string& doubt) {
    if (!is_waived(code) && proof_.doubt.empty())
      proof_.doubt = doubt + (budget_.exhausted() ? " within check.budget" : "");
  }

  std::string describe(Cell cell) const {
    return fmt::format("the {} at {},{}", level_.room.kind(cell).name, cell.x, cell.y);
  }

  void keep(const Route& route, std::optional<Cell> item) {
    if (settings_.find_moves) proof_.replays.push_back({item, letters_of(route.inputs)});
  }

  void prove_from(int entrance) {
    const Cell start = level_.starts[entrance];
    const Chart* chart = nullptr;
    const std::vector<uint8_t> reached = within_any_reach(level_, navigator_, start, chart);
    const auto may_touch = [&](Cell cell) {
      return chart->node_at(cell) != no_node && reached[chart->node_at(cell)] != 0;
    };
    std::vector<Cell> items;
    for (const Cell item : entrance == 0 ? level_.items : std::vector<Cell>{}) {
      may_touch(item)
          ? items.push_back(item)
          : add_fault("item-unreachable", item, fmt::format("no jump reaches {}", describe(item)));
    }
    if (std::ranges::none_of(level_.goals, may_touch)) {
      const auto shut =
          std::ranges::find_if(level_.gates, [&](Cell gate) { return !chart->is_open(gate); });
      return add_fault(
          "goal-unreachable", level_.goals[0],
          fmt::format("no jump leads from {} to {}{}", describe(start), describe(level_.goals[0]),
                      shut == level_.gates.end()
                          ? ""
                          : ", and nothing within reach opens " + describe(*shut)));
    }
    if (is_settled()) return;
    const std::optional<Route> route = navigator_.finish(Route::from_start(level_, entrance));
    if (!route)
      return add_doubt("goal-unreachable",
                       fmt::format("the search found no way from {} to the goal", describe(start)));
    keep(*route, std::nullopt);
    if (!is_waived("trap")) {
      const size_t faults = proof_.faults.size();
      find_traps(*route, *chart, reached);
      if (proof_.faults.size() == faults && !level_.drains && !level_.gates.empty()) {
        if (const std::optional<Route> way_in = find_lockout(level_, navigator_, route->until(0)))
          add_trap(Platformer::cell(level_, way_in->states.back()), *way_in, " with no key");
      }
    }
    if (!is_waived("item-unreachable")) fetch(items, *route);
  }

  void fetch(std::vector<Cell> items, const Route& to_goal) {
    std::ranges::stable_sort(items, {},
                             [&](Cell item) { return std::abs(item.x - level_.starts[0].x); });
    std::vector<Route> routes{to_goal};
    for (size_t i = 0; i < items.size() && !is_settled(); ++i) {
      const Cell item = items[i];
      const auto takes_it = [&](const Route& route) {
        return !is_live(level_, route.states.back(), item);
      };
      if (const auto known = std::ranges::find_if(routes, takes_it); known != routes.end()) {
        keep(*known, item);
        continue;
      }
      std::optional<Route> there = to_item(item, routes.back(), 0, most_states_for_an_item);
      if (!there) there = to_item(item, with_keys(to_goal.until(0)), 0, most_states_for_an_item);
      std::optional<Route> route;
      if (there) route = navigator_.finish(tour(*there, std::span(items).subspan(i + 1)));
      if (there && !route) route = navigator_.finish(*there);
      if (!route)
        return add_doubt(
            "item-unreachable",
            fmt::format("the search found no way over {} to the goal", describe(item)));
      keep(routes.emplace_back(std::move(*route)), item);
    }
  }

  // One way to the goal can serve all the items that are easily had along it.
  Route tour(Route route, std::span<const Cell> items) {
    for (const Cell item : items) {
      if (!is_live(level_, route.states.back(), item) ||
          route.states.back().status != Status::playing)
        continue;
      std::optional<Route> longer =
          to_item(item, route, route.inputs.size(), most_states_on_a_tour);
      if (longer) route = std::move(*longer);
    }
    return route;
  }

  Route with_keys(const Route& route) {
    const State& here = route.states.back();
    const auto has_one = [&](const State& state, const Events& events) {
      return events.items > 0 && shut_doors(level_, state) != shut_doors(level_, here) &&
             safe_landing(level_, state);
    };
    return navigator_
        .reach(
            route, [&](const Chart::Node& node) { return holds_a_key(level_, here, node.cell); },
            has_one, most_states_for_an_item)
        .value_or(route);
  }

  std::optional<Route> to_item(Cell item, const Route& from, size_t first_step,
                               int64_t most_states) {
    const auto has_it = [&](const State& state, const Events& events) {
      if ((events.items == 0 && !events.met_requirement) || is_live(level_, state, item) ||
          state.status == Status::dead)
        return false;
      return safe_landing(level_, state).has_value();
    };
    return navigator_.reach(
        from, [&](const Chart::Node& node) { return node.cell == item; }, has_it, most_states,
        first_step);
  }

  void find_traps(const Route& to_goal, const Chart& chart, const std::vector<uint8_t>& reached) {
    const auto ends_it = [&](const Chart::Node& node) {
      return node.is_deadly || level_.room.role(node.cell) == Role::door;
    };
    const Guide any_way_out(chart, ends_it);
    const Guide way_out(navigator_.chart(Rigor::likely), ends_it);
    const auto ledge_under = [&](const State& state) {
      return state.support == on_ground && chart.node_under(state) != no_node
                 ? chart.nodes()[chart.node_under(state)].ledge
                 : no_node;
    };
    std::set<int> cleared;
    for (const State& state : to_goal.states) cleared.insert(ledge_under(state));
    cleared.erase(no_node);
    const auto is_out = [&](const State& state, const Events&) {
      return state.status != Status::playing || cleared.contains(ledge_under(state));
    };
    for (int ledge = 0; ledge < std::ssize(reached) && !is_settled() && !budget_.exhausted();
         ++ledge) {
      const Chart::Node& node = chart.nodes()[ledge];
      if (node.ledge != ledge || reached[ledge] != Chart::stood_on || cleared.contains(ledge))
        continue;
      State standing = to_goal.states[0];
      place(level_, node.cell, standing);
      if (node.footing == Chart::Footing::spring && !level_.drains &&
          !any_way_out.leads_from(standing))
        find_way_onto_spring(to_goal, node.cell);
      if (node.footing != Chart::Footing::ground) continue;
      if (search(way_out.leads_from(standing) ? way_out : any_way_out, {&standing, 1}, is_out,
                 {most_states_for_a_trap}, budget_)) {
        cleared.insert(ledge);
        continue;
      }
      const std::optional<Route> way_in = navigator_.reach(
          to_goal,
          [&](const Chart::Node& other) {
            return chart.node_at(other.cell) != no_node &&
                   chart.nodes()[chart.node_at(other.cell)].ledge == ledge;
          },
          [&](const State& state, const Events&) {
            return state.status == Status::playing && ledge_under(state) == ledge;
          },
          most_states_for_a_trap);
      if (way_in) judge_trap(node.cell, *way_in, any_way_out.leads_from(standing) || level_.drains);
    }
  }

  // Nobody stands on a spring, but they may bounce on it for ever.
  void find_way_onto_spring(const Route& to_goal, Cell above) {
    const std::optional<Route> way_in = navigator_.reach(
        to_goal, [&](const Chart::Node& node) { return node.cell == above; },
        [&](const State& state, const Events&) {
          return state.status == Status::playing && Platformer::cell(level_, state) == above;
        },
        most_states_for_a_trap);
    if (way_in) add_trap(above, *way_in);
  }

  void judge_trap(Cell cell, const Route& way_in, bool may_have_a_way_out) {
    const auto ends = [](const State& state, const Events&) {
      return state.status != Status::playing;
    };
    if (may_have_a_way_out) {
      const State& inside = way_in.states.back();
      if (level_.drains || search(navigator_.goal_guide(inside), {&inside, 1}, ends,
                                  {most_states_for_an_item, 1}, budget_))
        return;
      return add_doubt("trap",
                       fmt::format("the search found no way on from {},{}, to the goal or to death",
                                   cell.x, cell.y));
    }
    add_trap(cell, way_in);
  }

  void add_trap(Cell cell, const Route& way_in, std::string_view how = "") {
    Fault& fault = proof_.faults.emplace_back(
        Fault{"trap", cell,
              fmt::format("a player who lands at {},{}{} can neither finish nor die", cell.x,
                          cell.y, how)});
    fault.inputs = letters_of(way_in.inputs);
    for (const State& state : way_in.states) fault.trail.push_back(Platformer::cell(level_, state));
  }

  Level level_;
  const ProofSettings& settings_;
  Budget budget_;
  Navigator navigator_;
  Proof proof_;
};

}  // namespace

Proof check(const Room& room, const ProofSettings& settings) {
  return Prover(room, settings).prove();
}

std::optional<Route> find_route(const Level& level, int64_t budget) {
  Budget left(budget);
  return level.starts.empty() ? std::nullopt
                              : Navigator(level, left).finish(Route::from_start(level, 0));
}

}  // namespace roomsmith::platformer
