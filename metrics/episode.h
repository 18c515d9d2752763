#pragma once

#include <vector>

#include "agent/arena.h"
#include "metrics/measures.h"

namespace roomsmith {

// One episode as it is played, and the measures that come of it.
class Episode {
 public:
  void begin(int persona, int entrance, const Outcome& first);
  void add(const Outcome& outcome);

  int persona() const { return persona_; }
  int entrance() const { return entrance_; }
  // Where the player stood, from the start on.
  const std::vector<Cell>& route() const { return route_; }
  Measures measures(const Stage& stage) const;

 private:
  int persona_ = 0;
  int entrance_ = 0;
  std::vector<Cell> route_;
  Status status_ = Status::playing;
  int items_ = 0;
  int tiles_ = 0;
  int damage_ = 0;
  int purchases_ = 0;
  int since_find_ = 0;
  int longest_lull_ = 0;
  double harm_ = 0;
};

// Fills in the measures that compare a room's episodes with each other.
void compare_episodes(const std::vector<Episode>& episodes, Size size, Measures& measures);

}  // namespace roomsmith
