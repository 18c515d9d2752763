#include "core/doors.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "core/grid/grid_search.h"

namespace roomsmith {
namespace {

bool in_reading_order(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

bool holds(const std::vector<Cell>& sorted, Cell cell) {
  return std::binary_search(sorted.begin(), sorted.end(), cell, in_reading_order);
}

// Scores how badly the door fits a side; lower is better. Returns nothing if it cannot be on that
// side.
std::optional<int> misfit(const Room& room, const Door& door, Side side) {
  const auto is_wall = [&](Cell cell) {
    return room.role(cell) == TileRole::solid || holds(door.cells, cell);
  };
  int depth = INT_MAX;
  bool flanked = true;
  bool opens_inward = false;
  for (const Cell cell : door.cells) {
    int behind = 0;
    for (Cell out = cell + toward(side); room.grid.contains(out); out = out + toward(side)) {
      if (!is_wall(out)) return std::nullopt;
      ++behind;
    }
    depth = std::min(depth, behind);
    flanked = flanked && is_wall(cell + along(side)) && is_wall(cell - along(side));
    opens_inward = opens_inward || !is_wall(cell - toward(side));
  }
  if (depth > 0 && !flanked) return std::nullopt;
  return depth + (opens_inward || depth == 0 ? 0 : limits::max_side);
}

}  // namespace

std::vector<Cell> Door::neighbors(Size size) const {
  std::vector<Cell> beside;
  for (const Cell cell : cells) {
    for (const Cell step : compass) {
      if (size.contains(cell + step) && !holds(cells, cell + step)) beside.push_back(cell + step);
    }
  }
  return beside;
}

std::vector<Cell> Door::entry_cells(Size size) const {
  if (!side) return neighbors(size);
  std::vector<Cell> inside;
  for (const Cell cell : cells) {
    const Cell next = cell - toward(*side);
    if (size.contains(next) && !holds(cells, next)) inside.push_back(next);
  }
  if (inside.empty()) return inside;
  const Cell middle = inside[inside.size() / 2];
  std::ranges::stable_sort(inside, {}, [&](Cell cell) { return manhattan(cell, middle); });
  return inside;
}

std::string describe(const Door& door) {
  return fmt::format("the {}{}door at {},{}", door.side ? name_of(*door.side) : "",
                     door.side ? " " : "", door.cells[0].x, door.cells[0].y);
}

std::vector<Door> find_doors(const Room& room) {
  std::vector<Door> doors;
  const Mask door_tiles = room.where([&](Cell cell) { return room.role(cell) == TileRole::door; });
  for (std::vector<Cell>& cells : connected_groups(door_tiles)) {
    std::ranges::sort(cells, in_reading_order);
    Door& door = doors.emplace_back();
    door.cells = std::move(cells);
    int least_misfit = INT_MAX;
    for (const Side side : all_sides) {
      const int side_misfit = misfit(room, door, side).value_or(INT_MAX);
      if (side_misfit >= least_misfit) continue;
      least_misfit = side_misfit;
      door.side = side;
    }
    const auto [west, east] = std::ranges::minmax(door.cells, {}, &Cell::x);
    const int across = east.x - west.x + 1;
    const int down = door.cells.back().y - door.cells.front().y + 1;
    door.width = std::max(across, down);
    if (door.side) door.width = is_horizontal_wall(*door.side) ? across : down;
  }
  return doors;
}

}  // namespace roomsmith
