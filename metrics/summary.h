#pragma once

#include <vector>

#include "metrics/playtest.h"

namespace roomsmith {

// A room's measures and score. The standard error is by the jackknife: each episode is left out in
// turn, and the whole score worked out again.
PlaytestResult summarize(const Room& room, const PreparedRoom& prepared,
                         const std::vector<Episode>& episodes, const PlaytestSettings& settings);

}  // namespace roomsmith
