#pragma once

#include "agent/arena.h"
#include "metrics/measures.h"

namespace roomsmith {

// Fills in the measures that come from the room's tiles and need no play.
void measure_layout(const Room& room, const Stage& stage, Measures& measures);

}  // namespace roomsmith
