#pragma once

#include "core/room.h"

namespace roomsmith {

// Measures how ragged the obstacles in a part of a room are. An obstacle is any tile that cannot
// be crossed for free.
struct ObstacleCornersAndSeams {
  // A straight wall adds 0, a corner adds 1, and two tiles that touch only diagonally add 4.
  int corners = 0;
  int seams = 0;  // edges between obstacles of different kinds

  int clutter() const { return corners + seams; }
};

ObstacleCornersAndSeams outline_of(const Room& room, const Mask& free, CellRect inner);

}  // namespace roomsmith
