#pragma once

#include "app/in_memory/operations.h"

namespace roomsmith::app {

enum class EpisodeOutcome : uint8_t { playing, finished, died, timed_out };

// One moment of an episode.
struct EpisodeView {
  Size size;
  std::vector<int> tile_ids;  // row by row, with the enemies and blocks where they are now
  Cell player;
  Size picture_size;
  std::vector<uint8_t> picture;  // red, green and blue, row by row
};

// Episodes that the caller plays a step at a time, each in its own lane. They have the rules,
// observations and rewards that our own agents are trained on. One thread may use it at a time.
class SteppedEpisodes {
 public:
  // Throws if there is no room, or one has no entrance.
  SteppedEpisodes(const InMemoryOperations& game, std::vector<RoomWithMetadata> rooms,
                  size_t lanes);
  ~SteppedEpisodes();
  SteppedEpisodes(const SteppedEpisodes&) = delete;
  SteppedEpisodes& operator=(const SteppedEpisodes&) = delete;

  // The seed picks the entrance, and the game's random rolls.
  void reset(size_t lane, size_t room, size_t persona, Seed seed);
  // Each array has an entry for every lane. A lane whose episode is over stays as it is.
  void step(const int* actions, float* rewards, int* outcomes);
  // A player who has left the room or died sees only zeros.
  void observe(float* rows);
  EpisodeView view(size_t lane) const;

 private:
  struct Lanes;

  std::unique_ptr<Lanes> lanes_;
};

}  // namespace roomsmith::app
