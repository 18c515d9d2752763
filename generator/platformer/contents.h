#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// One draw from the contents table for each tile of ground within `area` that can be reached. An
// item that is drawn comes as a short trail, in a style from the perch table. Then it adds whatever
// the counts still demand.
void place_contents(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                    Box area);

}  // namespace roomsmith::platformer
