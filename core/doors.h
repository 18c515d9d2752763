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

  // Where a player could stand to use it, best first: inside the middle of a door with a side,
  // anywhere beside one without.
  std::vector<Cell> thresholds(Size size) const;
  std::vector<Cell> neighbors(Size size) const;
};

std::vector<Door> find_doors(const Room& room);

// No enemy may start this near to a door.
constexpr int safe_radius = 3;

}  // namespace roomsmith
