// The natural parts of a floor, which take no notice of its chambers.
#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Lays lakes of the terrain table's pits, over floor and wall alike, and off the `shunned` cells. A
// lake that would cut the floor in two gets a bridge, or is left out. A room that is too small for
// a lake gets pools.
void add_lakes(RoomCanvas& canvas, const TileWeights& tile_weights, const Mask& shunned,
               Random& random);

// Spreads patches of the terrain table's other floors, such as grass.
void add_ground_cover(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::topdown
