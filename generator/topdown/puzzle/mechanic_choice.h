#pragma once

#include "generator/topdown/mechanics/mechanic_tiles.h"

namespace roomsmith::topdown {

// Draws the one or two mechanics of a puzzle, from tables.puzzle if there is one, and otherwise by
// the weights of their tiles. With a `parent` they are that room's. The result is empty if the
// tables offer none.
std::vector<Mechanic> draw_mechanics(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                     TableSampler& sampler, const Room* parent);

}  // namespace roomsmith::topdown
