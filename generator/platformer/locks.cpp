#include "generator/platformer/locks.h"

#include <algorithm>

#include "core/grid_search.h"
#include "sim/platformer/chart.h"
#include "sim/platformer/prove.h"

namespace roomsmith::platformer {
namespace {

// The chart is quick and rules out most doors. Only a route that is found settles it.
bool has_all_in_reach(const Room& room) {
  const Level level(room);
  if (level.starts.empty()) return false;
  const Chart chart(level, {});
  const std::vector<uint8_t> reached = chart.reached_from(level.starts[0]);
  const auto is_reached = [&](Cell cell) {
    return chart.node_at(cell) != no_node && reached[chart.node_at(cell)] != 0;
  };
  return std::ranges::all_of(level.goals, is_reached) &&
         std::ranges::all_of(level.items, is_reached) &&
         find_route(level, route_budget_a_tile * level.size.area()).has_value();
}

}  // namespace

std::vector<Cell> find_idle_locks(const Canvas& canvas) {
  const Room& room = canvas.room();
  const auto is_lock = [&](Cell cell) {
    return room.role(cell) == Role::lock && room.behavior(cell).priced;
  };
  std::vector<Cell> idle;
  for (const std::vector<Cell>& door : connected_groups(room.where(is_lock))) {
    if (std::ranges::any_of(door, [&](Cell cell) { return canvas.is_pinned(cell); })) continue;
    Room walled_up = room;
    for (const Cell cell : door) walled_up.grid[cell] = canvas.settings().basics.wall;
    if (has_all_in_reach(walled_up)) idle.insert(idle.end(), door.begin(), door.end());
  }
  return idle;
}

}  // namespace roomsmith::platformer
