#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Builds one thing that gives the tile a purpose, such as a vault for a switch to open. Returns
// false if it found no place, and the canvas may then be half changed. It proves nothing.
bool build_feature(RoomCanvas& canvas, const TileWeights& tile_weights, Tile tile, Random& random);

}  // namespace roomsmith::topdown
