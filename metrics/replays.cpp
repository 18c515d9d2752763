#include "metrics/replays.h"

#include "agent/recording.h"
#include "metrics/difficulty/trouble_map.h"

namespace roomsmith {
namespace {

constexpr size_t most_replayed_turns = 2000;

std::vector<EpisodeSnapshots> first_replays(const Room& room,
                                            const std::vector<EpisodeRecorder>& episodes,
                                            const PlaytestSettings& settings) {
  const std::unique_ptr<BatchEnvironment> environment =
      make_environment(settings.player.environment, 1);
  const std::unique_ptr<PreparedRoom> prepared = environment->prepared(room);
  std::vector<EpisodeSnapshots> replays(std::min(episodes.size(), settings.personas.size()));
  for (size_t i = 0; i < replays.size(); ++i) {
    Recording recording{room, episodes[i].entrance(), episodes[i].seed(), "",
                        episodes[i].actions()};
    replays[i].is_cut = recording.actions.size() > most_replayed_turns;
    if (replays[i].is_cut) recording.actions.resize(most_replayed_turns);
    const auto take_snapshot = [&] { replays[i].turns.push_back(environment->snapshot(0)); };
    replays[i].ending =
        replay(recording, *environment, *prepared, settings.personas[i], take_snapshot).status;
    take_snapshot();
  }
  return replays;
}

}  // namespace

ReplaysAndHeatMap replay_playtest(const Room& room, PlaytestSettings settings, int episodes,
                                  Seed seed) {
  settings.episodes = episodes;
  settings.scores = false;
  settings.maps_trouble = true;
  ReplaysAndHeatMap result;
  const auto watch = [&](size_t, const std::vector<EpisodeRecorder>& played) {
    result = {played.size(), visits_in(played, room.size()), first_replays(room, played, settings)};
  };
  const std::vector<PlaytestResult> played = playtest({&room, 1}, settings, seed, watch);
  result.failures = trouble_by_cell(played[0].trouble, room.size());
  return result;
}

}  // namespace roomsmith
