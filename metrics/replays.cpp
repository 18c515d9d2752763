#include "metrics/replays.h"

namespace roomsmith {

ReplaysAndHeatMap replays_of(const Room& room, const KeptEpisodes& kept) {
  constexpr size_t most_replayed_turns = 2000;
  const std::unique_ptr<BatchEnvironment> environment = make_environment({&room.tiles->game()}, 0);
  return {kept.episodes, kept.visits, environment->snapshots(room, kept.first, most_replayed_turns),
          kept.failures};
}

}  // namespace roomsmith
