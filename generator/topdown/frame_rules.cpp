#include "generator/topdown/frame_rules.h"

#include "core/error.h"
#include "generator/constraints/constraints.h"
#include "sim/topdown/moves/walking.h"
#include "sim/topdown/proof/layout_faults.h"

namespace roomsmith::topdown {
namespace {

// Pins the floor inside a door, so that nothing can block it.
void clear_threshold(FixedRoomFrame& frame, const Door& door) {
  const size_t anchors_before = frame.anchors.size();
  for (const Cell cell : door.entry_cells(frame.room.size())) {
    if (!frame.room.behavior(cell).free()) continue;
    frame.pinned[cell] = frame.entry_cells[cell] = 1;
    if (frame.anchors.size() == anchors_before) frame.anchors.push_back(cell);
  }
  if (frame.anchors.size() > anchors_before) return;
  throw InputError(
      "room.doors conflicts with room.template or room.border: the door at {},{} has no floor "
      "inside it; leave a ? or floor there, or move the door",
      door.cells.front().x, door.cells.front().y);
}

void add_centered_start(FixedRoomFrame& frame, const Constraints& constraints) {
  const std::optional<Tile> start = frame.room.tiles->first_with(TileRole::start);
  if (!start || frame.room.tile_counts()[*start] > 0) return;
  const Cell center{constraints.size.width / 2, constraints.size.height / 2};
  if (constraints.pins && (*constraints.pins)[center]) {
    throw InputError(
        "room.start conflicts with room.template: the center, {},{}, is pinned; leave a ? there "
        "or draw the start in the template",
        center.x, center.y);
  }
  frame.room.grid[center] = *start;
  frame.pinned[center] = 1;
}

Cell free_cell_nearest_middle(const FixedRoomFrame& frame) {
  const Size size = frame.room.size();
  const auto awkwardness = [&](Cell cell) {
    return std::pair(!frame.room.behavior(cell).free(),
                     manhattan(cell, {size.width / 2, size.height / 2}));
  };
  Cell best = frame.inside.corner;
  for (const Cell cell : frame.inside) {
    if (awkwardness(cell) < awkwardness(best)) best = cell;
  }
  return best;
}

}  // namespace

void finish_frame(FixedRoomFrame& frame, const GeneratorSettings& settings) {
  const Room& room = frame.room;
  const std::vector<Door> doors = find_doors(room);
  const bool has_start = settings.constraints.start != StartPlacementMode::none ||
                         std::ranges::any_of(room.grid.values(), [&](Tile tile) {
                           return room.tiles->role(tile) == TileRole::start;
                         });
  if (doors.empty() && settings.constraints.inside_doors.empty() && settings.proves &&
      (gameplay_of(*room.tiles).finish.empty() || !has_start)) {
    throw InputError("room.doors: a room needs a door; list one, or draw one in room.template");
  }
  for (const Door& door : doors) clear_threshold(frame, door);
  if (settings.constraints.start == StartPlacementMode::center)
    add_centered_start(frame, settings.constraints);
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::start) frame.anchors.push_back(cell);
  }
  // A room that has no door, and gets its start later, is joined up around its middle.
  frame.has_stand_in_anchor = frame.anchors.empty();
  if (frame.anchors.empty()) frame.anchors.push_back(free_cell_nearest_middle(frame));
  const Grid<int> steps = walking_distances(
      MoveGraph(room), room.where([&](Cell cell) { return room.behavior(cell).walkable; }),
      frame.anchors);
  frame.walled_in =
      room.where([&](Cell cell) { return !frame.pinned[cell] && steps[cell] == unreached; });
}

// The frame has floor in every unpinned cell, so no finished room can be better connected than it
// is.
void refuse_broken_frame(const FixedRoomFrame& frame, const GeneratorSettings& settings,
                         const std::string& frame_keys) {
  Level level(frame.room);
  level.wall_off_blocking_enemies();
  SearchBudget budget(settings.proof_budget);
  level.has_mechanics = false;
  const FreeReachFunction free_reach =
      level.has_earned_exits ? FreeReachFunction() : free_reach_by_walking(level, budget);
  for (const Fault& fault : layout_faults(frame.room, level, free_reach)) {
    if (fault.code == "no-door" || (fault.code == "floor-sealed" && !frame.pinned[fault.cell]))
      continue;
    throw InputError("{} conflict with the guarantee ({}): {}; free some pinned tiles there",
                     frame_keys, fault.code, fault.message);
  }
}

bool meets_count(const TileSet& tiles, const TileCountRange& range, int pinned) {
  if (tiles.role(range.tile) != TileRole::door) return false;
  throw InputError("{} conflicts with room.doors, which gives {} such tiles; add doors there",
                   key_of(tiles, range), pinned);
}

}  // namespace roomsmith::topdown
