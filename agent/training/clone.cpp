#include "agent/training/trainer.h"

namespace roomsmith {
namespace {

class CloneTrainer final : public Trainer {
 public:
  CloneTrainer(const TrainSettings& settings, Network& network, const RoomSource& rooms)
      : Trainer(settings, network, rooms, horizon) {}

  void run_round(float left) override {
    // The teacher chooses every action at first. Its share falls to zero by a fifth of the
    // training.
    experience_.in_parallel([&](RolloutWorker& worker) { collect(worker, 5 * left - 4); });
    const std::vector<ExperienceBuffer::SampleIndex> places = shuffled_round();
    for (int first = 0; first < steps_per_round; first += MinibatchOptimizer::minibatch) {
      learner_.step(settings_.learning_rate * left, [&](MinibatchChunk& chunk) {
        const ExperienceBuffer::SampleIndex* picks =
            &places[first + chunk.number * MinibatchChunk::size];
        const auto results =
            chunk.forward(*chunk.backend, [&](int i) { return experience_.observation(picks[i]); });
        for (int i = 0; i < MinibatchChunk::size; ++i) {
          imitate(chunk.row_of(results, i), heads_, experience_.sample(picks[i]).advice,
                  chunk.errors_of(i));
        }
      });
    }
  }

 private:
  void collect(RolloutWorker& worker, float teachers_share) const {
    Random& random = worker.environment.random();
    std::array<AdvisedActions, RolloutWorker::lanes> advice{};
    for (int slot = 0; slot < horizon; ++slot) {
      const std::span<const float> results = worker.evaluate(slot);
      worker.environment.advise(advice);
      for (size_t lane = 0; lane < RolloutWorker::lanes; ++lane) {
        ExperienceSample& sample = worker.samples(slot)[lane];
        sample.advice = advice[lane];
        sample.choice =
            random.unit() < teachers_share
                ? SampledAction{follow_advice(advice[lane], random)}
                : sample_action(results.subspan(lane * network_.outputs()), heads_, random);
      }
      worker.step(slot);
    }
  }
};

}  // namespace

std::unique_ptr<Trainer> clone_trainer(const TrainSettings& settings, Network& network,
                                       const RoomSource& rooms) {
  return std::make_unique<CloneTrainer>(settings, network, rooms);
}

}  // namespace roomsmith
