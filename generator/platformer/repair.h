#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::platformer {

// Takes away what hangs in the air without reason, sets the start and the goal at the two ends,
// builds planks and cuts passages until jumps lead from one to the other, fills in the holes
// that nobody could leave, and digs out any other goal.
void repair_course(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::platformer
