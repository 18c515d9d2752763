// What a report shows of a room's play. output/web/types.d.ts describes it.
#pragma once

#include <vector>

#include "metrics/playtest.h"
#include "output/json.h"

namespace roomsmith {

// The heat map, the pictures, and the first episode of each persona, turn by turn.
Document play_document(const Room& room, const std::vector<Episode>& episodes,
                       const PlaytestSettings& settings);

}  // namespace roomsmith
