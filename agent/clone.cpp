#include "agent/trainer.h"

namespace roomsmith {
namespace {

class Clone final : public Trainer {
 public:
  Clone(const TrainSettings& settings, Network& network, const RoomSource& rooms)
      : Trainer(settings, network, rooms, horizon) {}

  void run_round(float left) override {
    // The teacher has the controls at first, and none of them from a fifth of the way on.
    experience_.in_parallel([&](Crew& crew) { collect(crew, 5 * left - 4); });
    const std::vector<Experience::Place> places = shuffled_round();
    for (int first = 0; first < steps_per_round; first += Learner::minibatch) {
      learner_.step(settings_.learning_rate * left, [&](Chunk& chunk) {
        const Experience::Place* picks = &places[first + chunk.number * Chunk::size];
        const auto results =
            chunk.forward(*chunk.backend, [&](int i) { return experience_.observation(picks[i]); });
        for (int i = 0; i < Chunk::size; ++i) {
          imitate(chunk.row_of(results, i), heads_, experience_.sample(picks[i]).advice,
                  chunk.errors_of(i));
        }
      });
    }
  }

 private:
  void collect(Crew& crew, float teachers_share) const {
    Random& random = crew.gym.random();
    std::array<Advice, Crew::lanes> advice{};
    for (int slot = 0; slot < horizon; ++slot) {
      const std::span<const float> results = crew.evaluate(slot);
      crew.gym.advise(advice);
      for (size_t lane = 0; lane < Crew::lanes; ++lane) {
        Sample& sample = crew.samples(slot)[lane];
        sample.advice = advice[lane];
        sample.choice =
            random.unit() < teachers_share
                ? Choice{follow_advice(advice[lane], random)}
                : sample_action(results.subspan(lane * network_.outputs()), heads_, random);
      }
      crew.step(slot);
    }
  }
};

}  // namespace

std::unique_ptr<Trainer> clone_trainer(const TrainSettings& settings, Network& network,
                                       const RoomSource& rooms) {
  return std::make_unique<Clone>(settings, network, rooms);
}

}  // namespace roomsmith
