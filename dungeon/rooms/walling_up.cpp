#include "dungeon/rooms/walling_up.h"

#include <algorithm>

namespace roomsmith {
namespace {

bool stops_walkers(const Room& room, Cell cell) {
  return room.role(cell) == TileRole::solid || room.role(cell) == TileRole::pit;
}

bool is_empty_passage(const Room& room, Cell cell) {
  if (stops_walkers(room, cell) || room.role(cell) == TileRole::door) return false;
  const TileBehavior& tile = room.behavior(cell);
  return !is_entity(room.role(cell)) && !tile.gains && !tile.required && !tile.teleports &&
         !tile.mechanics.toggles && !tile.mechanics.holds;
}

// A bridge between pits becomes pit, and any other corridor takes after its walls.
Tile filling_between(const Room& room, Cell left, Cell right, Tile wall) {
  for (const Cell flank : {left, right}) {
    if (room.grid.contains(flank) && room.role(flank) == TileRole::solid) return room.grid[flank];
  }
  return room.role(left) == TileRole::pit && room.role(right) == TileRole::pit ? room.grid[left]
                                                                               : wall;
}

// Fills a corridor that is as wide as the door, row by row. Returns the first row that stays.
std::vector<Cell> fill_straight_stub(Room& room, std::vector<Cell> row, Side side, Tile wall) {
  std::ranges::sort(row, {}, [](Cell cell) { return cell.x + cell.y; });
  while (!row.empty()) {
    const Cell left = row.front() - along(side);
    const Cell right = row.back() + along(side);
    if (!stops_walkers(room, left) || !stops_walkers(room, right) ||
        !std::ranges::all_of(row, [&](Cell cell) { return is_empty_passage(room, cell); }))
      break;
    const Tile filling = filling_between(room, left, right, wall);
    for (Cell& cell : row) {
      room.grid[cell] = filling;
      cell = cell - toward(side);
    }
  }
  return row;
}

// Follows a corridor of one tile around its corners.
void fill_winding_stub(Room& room, Cell cell, Tile wall) {
  while (is_empty_passage(room, cell)) {
    std::vector<Side> ways;
    for (const Side side : all_sides) {
      if (!stops_walkers(room, cell + toward(side))) ways.push_back(side);
    }
    if (ways.size() > 1) return;
    const Side onward = ways.empty() ? Side::north : ways[0];
    room.grid[cell] = filling_between(room, cell - along(onward), cell + along(onward), wall);
    cell = cell + toward(onward);
  }
}

}  // namespace

void wall_up(Room& room, const Door& door) {
  std::optional<Tile> wall = room.tiles->first_with(TileRole::solid);
  for (const Cell cell : door.neighbors(room.size())) {
    if (room.role(cell) == TileRole::solid) wall = room.grid[cell];
  }
  if (!wall) return;
  for (const Cell cell : door.cells) room.grid[cell] = *wall;
  std::vector<Cell> ends = door.entry_cells(room.size());
  if (door.side) ends = fill_straight_stub(room, ends, *door.side, *wall);
  for (const Cell cell : ends) fill_winding_stub(room, cell, *wall);
}

}  // namespace roomsmith
