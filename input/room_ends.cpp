#include "input/room_ends.h"

#include <algorithm>

namespace roomsmith {
namespace {

bool has_headroom(const Room& room, Cell cell) {
  for (int up = 1; up * Physics::tile < room.tiles->physics()->height; ++up) {
    if (room.role(cell + Cell{0, -up}) == Role::solid) return false;
  }
  return true;
}

Cell place_named(const Node& node, const Room& room, const std::string& label) {
  const Size size = room.size();
  if (node.is_list()) {
    const Cell cell{node.elements()[0].integer(), node.elements()[1].integer()};
    if (room.role(cell) == Role::floor) return cell;
    throw node.error("{},{} is not open air in {}; give x and y from 0 at the top left", cell.x,
                     cell.y, label);
  }
  for (int column = 0; column < size.width; ++column) {
    for (Cell cell{node.text() == "first_ground" ? column : size.width - 1 - column,
                   size.height - 2};
         cell.y >= 0; --cell.y) {
      const Role below = room.role(cell + Cell{0, 1});
      if (room.role(cell) == Role::floor && (below == Role::solid || below == Role::platform) &&
          has_headroom(room, cell))
        return cell;
    }
  }
  throw node.error("{} has no ground to stand on; give a place as [x, y]", label);
}

}  // namespace

void mark_ends(Room& room, const Node& input, const std::string& label) {
  for (const auto& [role, key] : {std::pair(Role::start, "start"), std::pair(Role::door, "goal")}) {
    const auto is_it = [&, wanted = role](Tile tile) { return room.tiles->role(tile) == wanted; };
    if (std::ranges::any_of(room.grid.values(), is_it)) continue;
    const std::optional<Tile> tile = room.tiles->first_with(role);
    if (!tile)
      throw InputError("{}: the room has no {}, and no tile has the role {}; define one", label,
                       key, name_of(role));
    if (!input[key].present()) {
      throw InputError(
          R"({0}: the room has no {1}; draw a {2}, or set input.{1} to [x, y] or "{3}")", label,
          key, (*room.tiles)[*tile].glyph, role == Role::start ? "first_ground" : "last_ground");
    }
    room.grid[place_named(input[key], room, label)] = *tile;
  }
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == Role::start && !has_headroom(room, cell)) {
      throw InputError("{}: the player does not fit at the start, {},{}; clear the tiles above it",
                       label, cell.x, cell.y);
    }
  }
}

}  // namespace roomsmith
