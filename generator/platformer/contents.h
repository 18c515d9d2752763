#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// Draws once from the contents table for each reachable ground tile within `area`. Each item that
// is drawn is placed as a short trail, in a style from the perch table. Then it adds whatever the
// counts still require. In a room that is built around a route, no trail is left out of reach.
void place_contents(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                    CellRect area, bool has_route);

}  // namespace roomsmith::platformer
