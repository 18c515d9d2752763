#pragma once

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Lays winding paths between the doors by A* over random costs, then fills the rest with shapes
// until the terrain table's share of obstacles is met.
void scatter(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

}  // namespace roomsmith::topdown
