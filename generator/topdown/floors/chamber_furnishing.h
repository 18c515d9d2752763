#pragma once

#include "core/tables.h"
#include "generator/tile_weights.h"
#include "generator/topdown/floors/chamber.h"

namespace roomsmith::topdown {

// Makes a room of the chamber's shape, with its doorways as doors, and copies it into the floor. A
// generator gives only terrain. A kind gives a whole room, which is pinned. If no such room can be
// made, the chamber stays bare, and this returns false.
bool furnish_chamber(RoomCanvas& canvas, const Chamber& chamber, const TileWeights& tile_weights,
                     TableSampler& sampler);

}  // namespace roomsmith::topdown
