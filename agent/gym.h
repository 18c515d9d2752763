#pragma once

#include <memory>
#include <vector>

#include "agent/arena.h"
#include "agent/training.h"

namespace roomsmith {

// Sums over the episodes that have ended.
struct Tally {
  int64_t episodes = 0;
  int64_t finished = 0;
  int64_t steps = 0;
  double total_return = 0;

  void add(const Tally& other);
  Progress progress(int64_t steps_so_far) const;
};

// Lanes that never run dry: when an episode ends, the next begins, with a persona drawn at random
// and every few episodes a new room. One thread's share of a trainer's experience.
class Gym {
 public:
  Gym(const TrainSettings& settings, const RoomSource& rooms, int lanes, Seed seed);

  int lanes() const { return static_cast<int>(lanes_.size()); }
  Random& random() { return random_; }
  void observe(Rows& rows) { arena_->observe(indices_, rows); }
  void advise(std::span<Advice> advice) { arena_->advise(Advisor::utility, indices_, advice); }
  void step(std::span<const Action> actions, std::span<Outcome> outcomes);
  Tally take_tally() { return std::exchange(tally_, {}); }

 private:
  struct Lane {
    std::unique_ptr<Stage> stage;
    Persona persona;
    int episodes_left = 0;
    int steps = 0;
    float total_return = 0;
  };
  void begin_episode(int index);

  const RoomSource& rooms_;
  Random random_;
  std::unique_ptr<Arena> arena_;
  std::vector<Lane> lanes_;
  std::vector<int> indices_;
  Tally tally_;
};

}  // namespace roomsmith
