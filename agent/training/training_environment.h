#pragma once

#include <memory>
#include <vector>

#include "agent/environment.h"
#include "agent/training/training.h"

namespace roomsmith {

// Sums over the episodes that have ended.
struct EpisodeTotals {
  int64_t episodes = 0;
  int64_t finished = 0;
  int64_t steps = 0;
  double total_return = 0;

  void add(const EpisodeTotals& other);
  LearningCurvePoint progress(int64_t steps_so_far) const;
};

// One thread's share of a trainer's environments. When an episode ends, its lane starts the next
// one with a random persona, and every few episodes with a new room.
class TrainingEnvironment {
 public:
  TrainingEnvironment(const TrainSettings& settings, const RoomSource& rooms, int lanes, Seed seed);

  int lanes() const { return static_cast<int>(lanes_.size()); }
  Random& random() { return random_; }
  void observe(ObservationBatch& rows) { environment_->observe(indices_, rows); }
  void advise(std::span<AdvisedActions> advice) {
    environment_->advise(ScriptedPlayerKind::utility, indices_, advice);
  }
  void step(std::span<const Action> actions, std::span<StepRecord> outcomes);
  EpisodeTotals take_totals() { return std::exchange(totals_, {}); }

 private:
  struct Lane {
    std::unique_ptr<PreparedRoom> prepared;
    Persona persona;
    int episodes_left = 0;
    int steps = 0;
    float total_return = 0;
  };
  void begin_episode(int index);

  const RoomSource& rooms_;
  Random random_;
  std::unique_ptr<BatchEnvironment> environment_;
  std::vector<Lane> lanes_;
  std::vector<int> indices_;
  EpisodeTotals totals_;
};

}  // namespace roomsmith
