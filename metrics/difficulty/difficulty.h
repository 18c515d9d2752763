// Difficulty joins two parts, as chances of failing join: 1 - (1 - danger) x (1 - effort).
//
// Danger is 1 for every episode that fails, so it cannot rank the rooms in which most do. There, a
// ladder of ever stronger players has a go, and a failure counts for less the sooner they get out.
#pragma once

#include "agent/player.h"
#include "metrics/measures/episode.h"

namespace roomsmith {

struct RoomDifficulty {
  double effort = 0;
  double strength_needed = 0;
  double danger_of_failing = 1;  // what an episode that failed in danger counts as
  std::vector<TroubleSpot> trouble_of_effort = {};

  // `danger` is that of the episode.
  double of(const EpisodeRecorder& episode, double danger) const;
};

// The ladder plays in the runner's `lane`, which must be free.
RoomDifficulty assess_difficulty(const Room& room, PreparedRoom& prepared,
                                 const std::vector<EpisodeRecorder>& episodes, AgentRunner& runner,
                                 int lane, Seed seed);

}  // namespace roomsmith
