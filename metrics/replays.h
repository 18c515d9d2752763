#pragma once

#include "agent/environment.h"

namespace roomsmith {

// What a playtest keeps of a room's episodes, so that a page can show them.
struct KeptEpisodes {
  size_t episodes = 0;
  Grid<int> visits;                  // summed over all episodes
  Grid<int> failures;                // where play goes wrong, as `trouble_by_cell` gives it
  std::vector<EpisodeInputs> first;  // the first episode of each persona
};

// What a report shows of a room's playtest.
struct ReplaysAndHeatMap {
  size_t episodes = 0;
  Grid<int> visits;
  std::vector<EpisodeSnapshots> replays;
  Grid<int> failures = {};
};

// Only the game's rules are run for this, and no player.
ReplaysAndHeatMap replays_of(const Room& room, const KeptEpisodes& kept);

}  // namespace roomsmith
