#pragma once

#include "generator/canvas.h"
#include "generator/palette.h"

namespace roomsmith::platformer {

// Takes away what hangs in the air without reason, sets the start and the goal at the two ends,
// builds planks and cuts passages until jumps lead from one to the other, fills in the holes
// that nobody could leave, and digs out any other goal.
void mend(Canvas& canvas, const Palette& palette, Random& random);

}  // namespace roomsmith::platformer
