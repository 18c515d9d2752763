#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Clears obstacles that touch only diagonally. They look like noise, and a player does not see them
// as walls.
void tidy(RoomCanvas& canvas, Random& random);

// Fills in the cells that cannot be reached at any price, and whatever lies on them.
void bury_the_unreachable(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

// Connects all floor into one region that is free to walk. Small pockets are filled in, and the
// rest are joined by the cheapest cut. Floor that the template puts behind a price stays behind it.
void repair(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::topdown
