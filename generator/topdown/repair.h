#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

// Clears obstacles that meet only at their corners, which read as noise, and are not walls to a
// player either.
void tidy(RoomCanvas& canvas, Random& random);

// Makes all floor one piece that costs nothing to walk: small pockets are filled in, and the rest
// joined by the cheapest cut. Floor that the template puts behind a price stays behind it.
void repair(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::topdown
