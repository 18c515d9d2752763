#include "agent/training/experience_buffer.h"

#include <tbb/parallel_for.h>

namespace roomsmith {

RolloutWorker::RolloutWorker(const TrainSettings& settings, const Network& network,
                             const RoomSource& rooms, int number, int depth)
    : environment(settings, rooms, lanes, derive(derive(settings.seed, "crew"), number)),
      backend_(make_backend(settings.backend, network, lanes)),
      observations_(depth,
                    ObservationBatch(lanes, agent_layout_of(settings.environment).most_features)),
      samples_(static_cast<size_t>(depth) * lanes) {}

std::span<const float> RolloutWorker::evaluate(int slot) {
  observations_[slot].clear();
  environment.observe(observations_[slot]);
  return backend_->forward(observations_[slot]);
}

void RolloutWorker::step(int slot) {
  const std::span<ExperienceSample> row = samples(slot);
  std::array<Action, lanes> actions{};
  std::array<StepRecord, lanes> outcomes{};
  for (size_t lane = 0; lane < lanes; ++lane) actions[lane] = row[lane].choice.action;
  environment.step(actions, outcomes);
  for (size_t lane = 0; lane < lanes; ++lane) {
    row[lane].reward = outcomes[lane].reward;
    row[lane].ended = outcomes[lane].ended();
    row[lane].timed_out = outcomes[lane].timed_out;
  }
}

ExperienceBuffer::ExperienceBuffer(const TrainSettings& settings, const Network& network,
                                   const RoomSource& rooms, int depth) {
  tbb::parallel_for(0, workers, [&](int i) {
    workers_[i] = std::make_unique<RolloutWorker>(settings, network, rooms, i, depth);
  });
}

void ExperienceBuffer::in_parallel(const std::function<void(RolloutWorker&)>& work) {
  tbb::parallel_for(0, workers, [&](int i) { work(*workers_[i]); });
}

EpisodeTotals ExperienceBuffer::take_totals() {
  EpisodeTotals tally;
  for (const auto& worker : workers_) tally.add(worker->environment.take_totals());
  return tally;
}

}  // namespace roomsmith
