#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// Removes stray floating tiles, and places the start and the goal at the two ends. Then it builds
// planks and cuts passages until jumps lead from one to the other, fills in holes that cannot be
// left, and digs out any other goal.
void repair_course(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::platformer
