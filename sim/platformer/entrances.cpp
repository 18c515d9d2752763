#include "sim/platformer/entrances.h"

namespace roomsmith::platformer {
namespace {

bool player_fits(const Level& level, Cell feet) {
  for (int y = feet.y; y > feet.y - level.rows_of_body(); --y) {
    if (!level.size.contains({feet.x, y}) || (level.traits[{feet.x, y}] & blocks) != 0)
      return false;
  }
  return true;
}

std::optional<Cell> entry_from_below(const Level& level, const Door& door) {
  const std::vector<Cell> above = door.entry_cells(level.size);
  for (const Cell cell : above) {
    if (level.is_ladder(cell) && player_fits(level, cell)) return cell;
  }
  for (const Cell cell : above) {
    for (const Cell rim : {cell + Cell{-1, 0}, cell + Cell{1, 0}}) {
      if (player_fits(level, cell) && player_fits(level, rim) && !level.behavior(rim).hurts &&
          (level.traits_at(rim.x, rim.y + 1) & (supports | launches)) == supports)
        return rim;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Cell> entry_cell(const Level& level, const Door& door) {
  if (!door.side) return std::nullopt;
  if (door.side == Side::south) return entry_from_below(level, door);
  Cell feet = door.cells.back();
  if (door.side == Side::north) {
    feet = door.cells[door.cells.size() / 2];
    feet.y += level.rows_of_body() - 1;
  }
  return player_fits(level, feet) ? std::optional(feet) : std::nullopt;
}

void add_entrances(Level& level) {
  level.entry_doors.assign(level.starts.size(), no_door);
  if (!level.starts.empty()) return;
  level.doors = find_doors(level.room);
  if (level.doors.size() < 2) level.doors.clear();
  for (int door = 0; door < std::ssize(level.doors); ++door) {
    if (const std::optional<Cell> cell = entry_cell(level, level.doors[door])) {
      level.starts.push_back(*cell);
      level.entry_doors.push_back(door);
    }
  }
}

}  // namespace roomsmith::platformer
