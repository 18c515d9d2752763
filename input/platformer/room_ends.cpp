#include "input/platformer/room_ends.h"

#include <algorithm>

#include "sim/platformer/level.h"

namespace roomsmith::platformer {
namespace {

bool has_headroom(const Room& room, Cell cell) {
  for (int up = 1; up * Physics::tile < physics_of(*room.tiles).height; ++up) {
    if (room.role(cell + Cell{0, -up}) == TileRole::solid) return false;
  }
  return true;
}

bool is_ground(const Room& room, Cell cell) {
  return room.role(cell) == TileRole::solid || room.role(cell) == TileRole::platform;
}

// The lowest place to stand in a column.
std::optional<Cell> ground_in(const Room& room, int x) {
  for (Cell cell{x, room.size().height - 2}; cell.y >= 0; --cell.y) {
    if (room.role(cell) == TileRole::floor && is_ground(room, cell + Cell{0, 1}) &&
        has_headroom(room, cell))
      return cell;
  }
  return std::nullopt;
}

// The row of the highest solid tile above a place.
std::optional<int> roof_over(const Room& room, Cell cell) {
  for (int y = 0; y < cell.y; ++y) {
    if (room.role({cell.x, y}) == TileRole::solid) return y;
  }
  return std::nullopt;
}

// A level has a roof if a row in its upper half spans most of its width with ground below, or if
// most of its ground has a solid tile somewhere above it.
std::optional<int> row_of_roof(const Room& room, const std::vector<Cell>& grounds) {
  const Size size = room.size();
  const int lowest = std::ranges::max(grounds, {}, &Cell::y).y;
  for (int y = std::min((size.height - 1) / 2, lowest - 1); y >= 0; --y) {
    int spanned = 0;
    for (int x = 0; x < size.width; ++x) spanned += is_ground(room, {x, y}) ? 1 : 0;
    const auto lies_under_it = [&](Cell cell) {
      return cell.y > y && is_ground(room, {cell.x, y});
    };
    if (2 * spanned > size.width && std::ranges::any_of(grounds, lies_under_it)) return y;
  }
  const auto is_covered = [&](Cell cell) { return roof_over(room, cell).has_value(); };
  if (2 * std::ranges::count_if(grounds, is_covered) <= std::ssize(grounds)) return std::nullopt;
  return roof_over(room, *std::ranges::find_if(grounds, is_covered));
}

Cell place_named(const JsonNode& node, const Room& room, const std::string& label) {
  if (node.is_list()) {
    const Cell cell{node.elements()[0].integer(), node.elements()[1].integer()};
    if (room.role(cell) == TileRole::floor) return cell;
    throw node.error("{},{} is not open air in {}; give x and y from 0 at the top left", cell.x,
                     cell.y, label);
  }
  std::vector<Cell> grounds;
  for (int x = 0; x < room.size().width; ++x) {
    if (const std::optional<Cell> ground = ground_in(room, x)) grounds.push_back(*ground);
  }
  if (grounds.empty())
    throw node.error("{} has no ground to stand on; give a place as [x, y]", label);
  if (node.text() == "last_ground") std::ranges::reverse(grounds);
  // In the column of a side wall or a pit, the lowest ground is the top of the roof, so it is
  // skipped.
  const int roof = row_of_roof(room, grounds).value_or(-1);
  return *std::ranges::find_if(grounds, [&](Cell cell) { return cell.y > roof; });
}

bool has_role(const Room& room, TileRole role) {
  return std::ranges::any_of(room.grid.values(),
                             [&](Tile own) { return room.tiles->role(own) == role; });
}

// Throws if the player is too tall for a door in a side wall.
bool is_entered_by_doors(const Room& room, const std::string& label) {
  if (has_role(room, TileRole::start)) return false;
  const Level level(room);
  for (const Door& door : level.doors) {
    if (door.side && !is_horizontal_wall(*door.side) && door.width < level.rows_of_body())
      throw InputError("{}: the player does not fit through {}; make it {} tiles high", label,
                       describe(door), level.rows_of_body());
  }
  return !level.starts.empty();
}

}  // namespace

void mark_ends(Room& room, const JsonNode& input, const std::string& label) {
  if (!input["start"].present() && is_entered_by_doors(room, label)) return;
  for (const auto& [role, key] :
       {std::pair(TileRole::start, "start"), std::pair(TileRole::door, "goal")}) {
    if (has_role(room, role)) continue;
    const std::optional<Tile> end = room.tiles->first_with(role);
    if (!end)
      throw InputError("{}: the room has no {}, and no tile has the role {}; define one", label,
                       key, name_of(role));
    if (!input[key].present()) {
      throw InputError(
          R"({0}: the room has no {1}; draw a {2}, or set input.{1} to [x, y] or "{3}")", label,
          key, (*room.tiles)[*end].glyph, role == TileRole::start ? "first_ground" : "last_ground");
    }
    room.grid[place_named(input[key], room, label)] = *end;
  }
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::start && !has_headroom(room, cell)) {
      throw InputError("{}: the player does not fit at the start, {},{}; clear the tiles above it",
                       label, cell.x, cell.y);
    }
  }
}

}  // namespace roomsmith::platformer
