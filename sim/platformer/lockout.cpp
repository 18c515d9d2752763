#include "sim/platformer/lockout.h"

#include <algorithm>
#include <set>

namespace roomsmith::platformer {
namespace {

constexpr size_t most_holdings = 12;
constexpr int64_t most_states_for_a_lockout = 3000;

// A cell of each door that has not been opened, by its slot.
std::map<int, Cell> unopened_doors(const Level& level, const State& state) {
  std::map<int, Cell> doors;
  for (const Cell gate : level.gates) {
    if (is_live(level, state, gate)) doors.emplace(level.slot_of[gate], gate);
  }
  return doors;
}

std::optional<Route> go_on(Navigator& navigator, const Route& route, const NodeTest& is_target,
                           const std::function<bool(const State&)>& is_done) {
  const auto has_arrived = [&](const State& state, const Events&) {
    return state.status == Status::playing && state.is_borne() && is_done(state);
  };
  return navigator.reach(route, is_target, has_arrived, most_states_for_a_lockout,
                         route.inputs.size());
}

// With what the player holds at the end of the route.
std::optional<Route> get_shut_in(const Level& level, Navigator& navigator, const Route& route) {
  const State& here = route.states.back();
  const std::vector<int> shut = shut_doors(level, here);
  if (shut.empty()) return std::nullopt;
  const Chart& chart = navigator.chart(Rigor::possible, shut);
  const Guide way_out(chart, [&](const Chart::Node& node) {
    return node.is_deadly || level.room.role(node.cell) == Role::door ||
           holds_a_key(level, here, node.cell);
  });
  if (!way_out.leads_from(here)) return route;
  const auto is_dead_end = [&](const Chart::Node& node) {
    State standing = here;
    place(level, node.cell, standing);
    return node.footing == Chart::Footing::ground && !way_out.leads_from(standing);
  };
  if (std::ranges::none_of(chart.nodes(), is_dead_end)) return std::nullopt;
  return go_on(navigator, route, is_dead_end, [&](const State& state) {
    return !way_out.leads_from(state) && shut_doors(level, state) == shut;
  });
}

}  // namespace

std::optional<Route> find_lockout(const Level& level, Navigator& navigator, const Route& start) {
  std::vector<Route> holdings{start};
  std::set<std::pair<Pockets, std::vector<int>>> tried;
  for (size_t i = 0; i < std::min(holdings.size(), most_holdings); ++i) {
    const Route route = holdings[i];
    const State& here = route.states.back();
    const std::map<int, Cell> doors = unopened_doors(level, here);
    std::vector<int> slots;
    slots.reserve(doors.size());
    for (const auto& [slot, cell] : doors) slots.push_back(slot);
    if (!tried.emplace(here.pockets, slots).second) continue;
    if (std::optional<Route> way_in = get_shut_in(level, navigator, route)) return way_in;
    // With one door left, a key cannot be wasted.
    if (doors.size() < 2) continue;
    const auto add = [&](const NodeTest& is_target,
                         const std::function<bool(const State&)>& is_done) {
      if (std::optional<Route> longer = go_on(navigator, route, is_target, is_done))
        holdings.push_back(std::move(*longer));
    };
    add([&](const Chart::Node& node) { return holds_a_key(level, here, node.cell); },
        [&](const State& state) {
          return shut_doors(level, state).size() < shut_doors(level, here).size();
        });
    for (const std::pair<const int, Cell>& door : doors) {
      if (!level.can_afford(here, level.behavior(door.second))) continue;
      add([&](const Chart::Node& node) { return level.slot_of[node.cell] == door.first; },
          [&](const State& state) { return !is_live(level, state, door.second); });
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::platformer
