#pragma once

#include "generator/tile_weights.h"
#include "generator/topdown/floors/chamber.h"

namespace roomsmith::topdown {

// Sets each chamber's `doorways` from what has been dug around it.
void find_doorways(const RoomCanvas& canvas, std::vector<Chamber>& chambers);

// Puts a prize in each chamber that is a dead end, and a tile from tables.doorway in each doorway.
// Only the doorway of such a dead end can get a lock, or any other tile that is not free to cross.
void hang_doors_and_leave_prizes(RoomCanvas& canvas, const std::vector<Chamber>& chambers,
                                 const TileWeights& tile_weights, TableSampler& sampler);

}  // namespace roomsmith::topdown
