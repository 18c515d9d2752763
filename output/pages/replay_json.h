// What a report shows of a room's play. output/web/types.d.ts describes it.
#pragma once

#include <vector>

#include "metrics/replays.h"
#include "output/json.h"

namespace roomsmith {

// Returns the heat map, the pictures, and the first episode of each persona, turn by turn.
JsonDocument play_document(const Room& room, const ReplaysAndHeatMap& played);

}  // namespace roomsmith
