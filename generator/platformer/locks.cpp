#include "generator/platformer/locks.h"

#include <algorithm>

#include "core/grid/grid_search.h"
#include "sim/platformer/proof/prove.h"
#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {
namespace {

// The jump graph is a quick test that rules out most doors. The answer is yes only if a real route
// is found too.
bool has_all_in_reach(const Room& room) {
  const Level level(room);
  if (level.starts.empty()) return false;
  const JumpGraph graph(level, {});
  const std::vector<uint8_t> reached = graph.reached_from(level.starts[0]);
  const auto is_reached = [&](Cell cell) { return graph.is_among(reached, cell); };
  return std::ranges::all_of(level.goals, is_reached) &&
         std::ranges::all_of(level.items, is_reached) &&
         find_route(level, route_budget_a_tile * level.size.area()).has_value();
}

}  // namespace

std::vector<Cell> find_idle_locks(const RoomCanvas& canvas) {
  const Room& room = canvas.room();
  const auto is_lock = [&](Cell cell) {
    return room.role(cell) == TileRole::lock && room.behavior(cell).priced;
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
