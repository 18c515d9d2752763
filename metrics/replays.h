#pragma once

#include "metrics/playtest.h"

namespace roomsmith {

// One episode, turn by turn.
struct EpisodeSnapshots {
  std::vector<GameSnapshot> turns;
  PlayStatus ending = PlayStatus::playing;
  bool is_cut = false;  // the episode went on for longer than is shown
};

// What a report shows of a room's playtest.
struct ReplaysAndHeatMap {
  size_t episodes = 0;
  Grid<int> visits;                       // summed over all episodes
  std::vector<EpisodeSnapshots> replays;  // the first episode of each persona
  Grid<int> failures = {};                // where play goes wrong, as `trouble_by_cell` gives it
};

// Reproduces the episodes of a playtest from their number and its seed.
ReplaysAndHeatMap replay_playtest(const Room& room, PlaytestSettings settings, int episodes,
                                  Seed seed);

}  // namespace roomsmith
