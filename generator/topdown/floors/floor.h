#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Makes a finished floor on a blank canvas. With a parent, it is that floor with the loose contents
// of one part placed anew. Returns why it failed, or an empty string.
std::string make_floor(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                       const Room* parent);

}  // namespace roomsmith::topdown
