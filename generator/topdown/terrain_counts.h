#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Clears terrain that breaks a minimum distance or exceeds its maximum count.
void trim_terrain(RoomCanvas& canvas, Random& random);
// Adds the terrain that the counts demand, where it cuts nothing off.
void top_up_terrain(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::topdown
