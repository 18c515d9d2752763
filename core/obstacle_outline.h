#pragma once

#include "core/room.h"

namespace roomsmith {

// How ragged the obstacles in a room's interior are. An obstacle is what cannot be crossed for
// free.
struct ObstacleOutline {
  // A straight wall adds nothing; a corner adds one; two tiles that meet only at a corner add most.
  int corners = 0;
  int seams = 0;  // between obstacles of different kinds

  int clutter() const { return corners + seams; }
};

ObstacleOutline outline_of(const Room& room, const Mask& free);

}  // namespace roomsmith
