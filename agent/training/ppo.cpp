#include <cmath>

#include "agent/training/trainer.h"
#include "core/prefetch.h"

namespace roomsmith {
namespace {

constexpr float clip_range = 0.2F;
constexpr float value_weight = 0.25F;

class PpoTrainer final : public Trainer {
 public:
  PpoTrainer(const TrainSettings& settings, Network& network, const RoomSource& rooms)
      : Trainer(settings, network, rooms, horizon + 1) {}

  void run_round(float left) override {
    experience_.in_parallel([&](RolloutWorker& worker) { collect(worker); });
    const std::vector<ExperienceBuffer::SampleIndex> places = shuffled_round();
    normalize_advantages();
    entropy_ = settings_.entropy * (0.1F + 0.9F * left);
    for (int first = 0; first < steps_per_round; first += MinibatchOptimizer::minibatch) {
      learner_.step(settings_.learning_rate * left, [&](MinibatchChunk& chunk) {
        const ExperienceBuffer::SampleIndex* picks =
            &places[first + chunk.number * MinibatchChunk::size];
        for (int i = 0; i < MinibatchChunk::size; ++i) prefetch(&experience_.sample(picks[i]));
        const auto results =
            chunk.forward(*chunk.backend, [&](int i) { return experience_.observation(picks[i]); });
        for (int i = 0; i < MinibatchChunk::size; ++i) {
          differentiate(experience_.sample(picks[i]), chunk.row_of(results, i), chunk.errors_of(i));
        }
      });
    }
  }

 private:
  void collect(RolloutWorker& worker) const {
    const size_t outputs = network_.outputs();
    for (int slot = 0; slot < horizon; ++slot) {
      std::span<const float> results = worker.evaluate(slot);
      for (ExperienceSample& sample : worker.samples(slot)) {
        sample.choice = sample_action(results, heads_, worker.environment.random());
        sample.value = results[outputs - 1];
        results = results.subspan(outputs);
      }
      worker.step(slot);
    }
    const std::span<const float> last_results = worker.evaluate(horizon);
    for (size_t lane = 0; lane < RolloutWorker::lanes; ++lane) {
      float next_value = last_results[(lane + 1) * outputs - 1];
      float advantage = 0;
      for (int slot = horizon; slot-- > 0;) {
        ExperienceSample& sample = worker.samples(slot)[lane];
        // A time-out is not a death, so the next state is assumed to be worth as much as this one.
        if (sample.ended) next_value = sample.timed_out ? sample.value : 0;
        const float surprise = sample.reward + settings_.gamma * next_value - sample.value;
        advantage = surprise + (sample.ended ? 0 : settings_.gamma * settings_.lambda * advantage);
        sample.advantage = advantage;
        next_value = sample.value;
      }
    }
  }

  void normalize_advantages() {
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < steps_per_round; ++i) {
      const double advantage =
          experience_.sample({i / ExperienceBuffer::lanes, i % ExperienceBuffer::lanes}).advantage;
      sum += advantage;
      squares += advantage * advantage;
    }
    const double mean = sum / steps_per_round;
    advantage_mean_ = static_cast<float>(mean);
    advantage_scale_ =
        static_cast<float>(1 / std::sqrt(std::max(1e-8, squares / steps_per_round - mean * mean)));
  }

  void differentiate(const ExperienceSample& sample, std::span<const float> result,
                     std::span<float> errors) const {
    std::array<float, most_actions> probabilities{};
    softmax(result, heads_, probabilities.data());
    float ratio = 1 / sample.choice.probability;
    for (size_t head = 0, first = 0; head < heads_.size(); first += heads_[head++]) {
      ratio *= probabilities[first + sample.choice.action[head]];
    }
    const float advantage = (sample.advantage - advantage_mean_) * advantage_scale_;
    const bool clipped = advantage > 0 ? ratio > 1 + clip_range : ratio < 1 - clip_range;
    const float push = clipped ? 0 : advantage * ratio;
    for (size_t head = 0, first = 0; head < heads_.size(); first += heads_[head++]) {
      // Preferences stand in for log probabilities, from which they differ by a constant.
      float expected = 0;
      for (size_t i = first; i < first + heads_[head]; ++i)
        expected += probabilities[i] * result[i];
      for (size_t i = first; i < first + heads_[head]; ++i) {
        const float taken = i == first + sample.choice.action[head] ? 1 : 0;
        errors[i] = push * (probabilities[i] - taken) +
                    entropy_ * probabilities[i] * (result[i] - expected);
      }
    }
    errors.back() = 2 * value_weight * (result.back() - sample.value - sample.advantage);
  }

  float advantage_mean_ = 0;
  float advantage_scale_ = 1;
  float entropy_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> ppo_trainer(const TrainSettings& settings, Network& network,
                                     const RoomSource& rooms) {
  return std::make_unique<PpoTrainer>(settings, network, rooms);
}

}  // namespace roomsmith
