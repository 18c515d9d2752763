#pragma once

#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// Finds the cells that a player can get to who first takes all that is free, and then makes one
// trip through the gates. Every cell that it finds can be reached, but it misses those that take
// several trips. Its cost grows only with the area. The level must have no mechanics.
Mask reach_in_one_trip(const Level& level);

}  // namespace roomsmith::topdown
