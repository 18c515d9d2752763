#pragma once

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// Grows solid masses with a cellular automaton, whose fill, rule and steps are drawn from the
// tables. Each mass is made of one material from the terrain table.
void grow_cave_terrain(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

}  // namespace roomsmith
