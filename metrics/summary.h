#pragma once

#include <vector>

#include "metrics/difficulty/difficulty.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Computes a room's measures and score. The standard error is a jackknife estimate: each episode is
// left out in turn, and the whole score is computed again.
PlaytestResult summarize(const Room& room, const PreparedRoom& prepared,
                         const std::vector<EpisodeRecorder>& episodes,
                         const RoomDifficulty& difficulty, SharedJudgeAnswer answer,
                         const PlaytestSettings& settings);

}  // namespace roomsmith
