#pragma once

#include <optional>
#include <vector>

#include "core/room.h"

namespace roomsmith {

// A connected group of door tiles. It has a side when it lies on the edge of the grid, or is set
// into a wall with nothing but wall between it and that edge.
struct Door {
  std::vector<Cell> cells;  // in reading order
  std::optional<Side> side;
  int width = 1;

  // The cells where a player could stand to use the door, best first. For a door with a side they
  // are just inside it, starting from the middle. For any other door they are all its neighbors.
  std::vector<Cell> entry_cells(Size size) const;
  std::vector<Cell> neighbors(Size size) const;
};

std::vector<Door> find_doors(const Room& room);
// "the north door at 4,0"
std::string describe(const Door& door);

// No enemy may start within this many tiles of a door, by Manhattan distance.
constexpr int safe_radius = 3;

}  // namespace roomsmith
