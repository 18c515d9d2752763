#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// Lays a route of possible jumps from left to right, a segment from the tables at a time, and then
// shelves above it.
void lay_course(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

// Lays uneven ground with gaps, a roof, and masses from the cellular automaton between the two.
void lay_cavern(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler);

// Draws a terrain tile of this role, by weight.
std::optional<Tile> draw_role(const RoomCanvas& canvas, const TileWeights& tile_weights,
                              TileRole role, Random& random);

}  // namespace roomsmith::platformer
