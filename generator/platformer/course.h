#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// Lays a route of possible jumps from left to right, a segment from the tables at a time, and then
// shelves above it.
void lay_course(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

// Rolling ground with gaps under a roof, and the automaton's masses between them.
void lay_cavern(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

// A terrain tile of this role, by weight.
std::optional<Tile> draw_role(const RoomCanvas& canvas, const TileWeights& tile_weights,
                              TileRole role, Random& random);

}  // namespace roomsmith::platformer
