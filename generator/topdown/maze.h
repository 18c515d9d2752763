#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Carves a maze by a depth-first walk between junctions that lie two tiles apart. It then opens
// dead ends into loops, for as long as the room has more obstacles than the terrain table asks for.
void carve_maze(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

}  // namespace roomsmith::topdown
