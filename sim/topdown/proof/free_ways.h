#pragma once

#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// Returns a copy of a level in which every way to a door is free, because the player survives no
// other. No door in it waits for an errand. `first_signals` has a bit for each signal that is on
// when the player begins at `start`.
Level level_of_free_ways(Level level, CellIndex start, uint32_t first_signals);

}  // namespace roomsmith::topdown
