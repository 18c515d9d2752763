#include "generator/constraints/inside_doors.h"

#include <algorithm>

#include "core/doors.h"
#include "core/grid/grid_search.h"
#include "generator/constraints/constraints.h"

namespace roomsmith {
namespace {

// A door goes anywhere that is this near to the longest walk, so that it is not always in a corner.
constexpr int far_enough_percent = 85;

bool can_hold_door(const RoomCanvas& canvas, Cell cell, Tile door, const Mask& avoided) {
  for (const Cell near : CellRect{cell, 1, 1}.inset(-1)) {
    if (!canvas.is_vacant(near) || canvas.frame().walled_in[near] != 0 ||
        avoided.at_or(near, 0) != 0)
      return false;
  }
  for (const Cell near : CellRect{cell, 1, 1}.inset(-safe_radius)) {
    if (canvas.room().role(near) == TileRole::enemy && manhattan(near, cell) <= safe_radius)
      return false;
  }
  return keeps_least_distances(canvas.room(), canvas.settings().constraints, cell, door);
}

}  // namespace

std::string place_inside_doors(RoomCanvas& canvas, Random& random, const Mask& avoided) {
  for (const Tile door : canvas.settings().constraints.inside_doors) {
    std::vector<Cell> places = canvas.unpinned_cells();
    std::erase_if(places, [&](Cell cell) { return !can_hold_door(canvas, cell, door, avoided); });
    if (places.empty()) return "room.doors (no open floor of 3x3 was left for an inside door)";
    const Grid<int> steps = grid_distances(canvas.walk(), canvas.frame().has_stand_in_anchor
                                                              ? std::vector{random.pick(places)}
                                                              : canvas.frame().anchors);
    const int farthest =
        steps[std::ranges::max(places, {}, [&](Cell cell) { return steps[cell]; })];
    std::erase_if(places, [&](Cell cell) {
      return steps[cell] != farthest && 100 * steps[cell] < far_enough_percent * farthest;
    });
    canvas.add_inside_door(random.pick(places), door);
  }
  return "";
}

void inherit_inside_doors(RoomCanvas& canvas, const Room& parent) {
  if (canvas.settings().constraints.inside_doors.empty()) return;
  for (const Cell cell : canvas.frame().inside.inset(1)) {
    if (parent.role(cell) == TileRole::door && !canvas.is_pinned(cell))
      canvas.add_inside_door(cell, parent.grid[cell]);
  }
}

}  // namespace roomsmith
