#pragma once

#include "sim/proof.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// The cells that a living player can get to from some entrance, under some order of spending.
// Drains are left out. The search stops once it has found every item that could be had, so floor
// behind a price with no item beyond it may be missing. When the budget runs out, so may items.
Mask survey(const Level& level, Budget& budget);

}  // namespace roomsmith::topdown
