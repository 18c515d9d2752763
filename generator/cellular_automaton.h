#pragma once

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// Grows masses by a cellular automaton, whose fill, rule and steps come from the tables, and makes
// each mass of one material from the terrain table.
void grow_cave_terrain(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

}  // namespace roomsmith
