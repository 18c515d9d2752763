#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "agent/network/backend.h"
#include "agent/player.h"
#include "metrics/engagement.h"
#include "metrics/measures/episode.h"
#include "sim/proof.h"

namespace roomsmith {

struct PlaytestSettings {
  std::shared_ptr<const TileSet> tiles;
  PlayerSettings player;
  std::vector<Persona> personas;
  // For each room, rounded up to a multiple of the number of personas. At 0, nobody plays.
  int episodes = 0;

  EngagementScorer engagement;
  std::optional<ProofSettings> proof;  // nothing for rooms that are known to be proved
  std::vector<CustomMeasure> custom_measures = {};
  Judge judge = {};
  bool maps_trouble = false;
  bool keeps_episodes = false;
  bool scores = true;  // without this, a result has no measures, and only the episodes are of use
  // Any thread may call it, before it makes or plays a room. It may throw to stop the work.
  std::function<void()> before_each_room = [] {};
};

// Is called from any thread with a room's index in the list and all its episodes.
using EpisodesCallback = std::function<void(size_t room, const std::vector<EpisodeRecorder>&)>;

// Plays the rooms on all workers. A room's result depends only on its tiles, the settings and the
// seed, and not on the other rooms or the number of threads. `answers` is empty, or has an entry
// for each room. The judge is asked only about the rooms that have no answer there.
std::vector<PlaytestResult> playtest(std::span<const Room> rooms, const PlaytestSettings& settings,
                                     Seed seed, const EpisodesCallback& on_episodes = {},
                                     std::span<const SharedJudgeAnswer> answers = {});

}  // namespace roomsmith
