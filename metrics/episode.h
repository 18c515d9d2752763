#pragma once

#include <vector>

#include "agent/arena.h"
#include "metrics/measures.h"

namespace roomsmith {

// One episode as it is played, and the measures that come of it.
class Episode {
 public:
  void begin(int persona, int entrance, Seed seed, const Stage& stage, const Outcome& first);
  void add(const Outcome& outcome);

  int persona() const { return persona_; }
  int entrance() const { return entrance_; }
  // With the actions, enough to play it again.
  Seed seed() const { return seed_; }
  const std::vector<Action>& actions() const { return actions_; }
  // Where the player stood, from the start on.
  const std::vector<Cell>& route() const { return route_; }
  // The same in sixteenths of a tile, in a side view alone.
  const std::vector<Cell>& arcs() const { return arcs_; }
  bool finished() const { return status_ == Status::finished; }

  Measures measures(const Stage& stage) const;

 private:
  void note(const Outcome& outcome);
  void note_jumps(const Outcome& outcome);

  int persona_ = 0;
  int entrance_ = 0;
  Seed seed_ = 0;
  std::vector<Action> actions_;
  std::vector<Cell> route_;
  Status status_ = Status::playing;
  Measures sums_;
  int items_seen_ = 0;
  int since_event_ = 0;
  int since_find_ = 0;
  int last_danger_ = -100;
  int finds_ = 0;
  double gaps_squared_ = 0;
  double harm_ = 0;
  bool is_side_view_ = false;
  std::vector<Cell> arcs_;
  int since_jump_ = 0;
  double jump_gaps_squared_ = 0;
  std::array<float, 3> tightest_{};  // leeways, the least first
  double tight_jumps_ = 0;
};

}  // namespace roomsmith
