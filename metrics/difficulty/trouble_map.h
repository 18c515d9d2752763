#pragma once

#include <string>

#include "metrics/difficulty/difficulty.h"
#include "metrics/engagement.h"

namespace roomsmith {

// Gathers where the personas and the ladder's players went wrong, with one entry for each cell and
// kind of trouble. The heaviest comes first.
std::vector<TroubleSpot> map_trouble(const std::vector<EpisodeRecorder>& episodes,
                                     const RoomDifficulty& difficulty);

// Returns the trouble in each cell, in thousandths.
Grid<int> trouble_by_cell(const std::vector<TroubleSpot>& trouble, Size size);

// Returns lines of text that say how hard the room is, and where.
std::string explain_difficulty(const PlaytestResult& playtest);

}  // namespace roomsmith
