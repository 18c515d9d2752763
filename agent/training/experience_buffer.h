#pragma once

#include <functional>

#include "agent/training/training_environment.h"

namespace roomsmith {

struct ExperienceSample {
  SampledAction choice;
  AdvisedActions advice{};
  float value = 0;
  float reward = 0;
  float advantage = 0;
  bool ended = false;
  bool timed_out = false;
};

// One thread's share of the rollouts. A slot holds one step of each of its lanes.
class RolloutWorker {
 public:
  static constexpr int lanes = 32;

  RolloutWorker(const TrainSettings& settings, const Network& network, const RoomSource& rooms,
                int number, int depth);

  // Observes into a slot, and returns a row of the network's outputs for each lane.
  std::span<const float> evaluate(int slot);
  // Takes the actions that are stored in a slot's samples, and fills in their outcomes.
  void step(int slot);
  std::span<ExperienceSample> samples(int slot) {
    return std::span(samples_).subspan(static_cast<size_t>(slot) * lanes, lanes);
  }
  const ObservationBatch& observations(int slot) const { return observations_[slot]; }

  TrainingEnvironment environment;

 private:
  std::unique_ptr<NetworkBackend> backend_;
  std::vector<ObservationBatch> observations_;
  std::vector<ExperienceSample> samples_;
};

// The number of workers is fixed, so that results do not depend on the number of threads.
class ExperienceBuffer {
 public:
  static constexpr int workers = 8;
  static constexpr int lanes = workers * RolloutWorker::lanes;

  struct SampleIndex {
    int slot = 0;
    int lane = 0;
  };

  ExperienceBuffer(const TrainSettings& settings, const Network& network, const RoomSource& rooms,
                   int depth);

  void in_parallel(const std::function<void(RolloutWorker&)>& work);
  const ExperienceSample& sample(SampleIndex place) const {
    return workers_[place.lane / RolloutWorker::lanes]->samples(
        place.slot)[place.lane % RolloutWorker::lanes];
  }
  std::span<const SparseInputEntry> observation(SampleIndex place) const {
    return workers_[place.lane / RolloutWorker::lanes]->observations(
        place.slot)[place.lane % RolloutWorker::lanes];
  }
  EpisodeTotals take_totals();

 private:
  std::array<std::unique_ptr<RolloutWorker>, workers> workers_;
};

}  // namespace roomsmith
