#pragma once

#include "agent/environment.h"
#include "metrics/measures/measures.h"

namespace roomsmith {

// Fills in the measures that come from the room's tiles and need no play.
void measure_layout(const Room& room, const PreparedRoom& prepared, MeasureValues& measures);

}  // namespace roomsmith
