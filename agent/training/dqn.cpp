// The outputs are those of a dueling network. An action's value is the state's value (the last
// output) plus, for each head, the preference for that action minus the head's mean preference.
#include <algorithm>
#include <numeric>

#include "agent/training/trainer.h"

namespace roomsmith {
namespace {

constexpr int buffer_slots = 8 * horizon;
constexpr int return_steps = 3;
constexpr int slots_per_update = MinibatchOptimizer::minibatch / ExperienceBuffer::lanes;
constexpr int updates_per_target = 48;
// The finished agent samples by softmax at this temperature. That breaks the loops in which a
// greedy agent would walk forever.
constexpr float temperature = 0.01F;

class DqnTrainer final : public Trainer {
 public:
  DqnTrainer(const TrainSettings& settings, Network& network, const RoomSource& rooms)
      : Trainer(settings, network, rooms, buffer_slots) {
    scale_preferences(temperature);
    target_ = network;
    for (auto& backend : target_backends_)
      backend = make_backend(settings.backend, target_, MinibatchChunk::size);
  }

  void run_round(float left) override {
    const float exploring = 0.01F + 0.2F * left * left * left * left;
    for (int taken = 0; taken < horizon; taken += slots_per_update) {
      experience_.in_parallel([&](RolloutWorker& worker) {
        for (int i = 0; i < slots_per_update; ++i) play(worker, slot_of(played_ + i), exploring);
      });
      played_ += slots_per_update;
      if (++updates_ % updates_per_target == 0) target_.parameters = network_.parameters;
      const Seed seed = random_.next();
      learner_.step(settings_.learning_rate * left,
                    [&](MinibatchChunk& chunk) { replay(chunk, seed); });
    }
  }

  void finish() override { scale_preferences(1 / temperature); }

 private:
  // An n-step transition: the discounted reward after one step, up to the state whose value
  // estimates the rest.
  struct ReplayTransition {
    ExperienceBuffer::SampleIndex from;
    ExperienceBuffer::SampleIndex to;
    float reward = 0;
    float discount = 1;
  };

  static int slot_of(int64_t step) { return static_cast<int>(step % buffer_slots); }

  void scale_preferences(float factor) {
    const size_t outputs = network_.outputs();
    const std::span<float> last_layer =
        std::span(network_.parameters).subspan(network_.offset(network_.layers() - 1));
    for (size_t i = 0; i < last_layer.size(); ++i)
      last_layer[i] *= i % outputs + 1 < outputs ? factor : 1;
  }

  Action best_action(std::span<const float> result) const {
    Action action{};
    for (size_t head = 0, first = 0; head < heads_.size(); first += heads_[head++]) {
      const std::span<const float> own = result.subspan(first, heads_[head]);
      action[head] = static_cast<uint8_t>(std::ranges::max_element(own) - own.begin());
    }
    return action;
  }

  float value_of(std::span<const float> result, Action action) const {
    float value = result.back();
    for (size_t head = 0, first = 0; head < heads_.size(); first += heads_[head++]) {
      const std::span<const float> own = result.subspan(first, heads_[head]);
      value += own[action[head]] -
               std::accumulate(own.begin(), own.end(), 0.0F) / static_cast<float>(own.size());
    }
    return value;
  }

  void play(RolloutWorker& worker, int slot, float exploring) const {
    std::span<const float> results = worker.evaluate(slot);
    Random& random = worker.environment.random();
    for (ExperienceSample& sample : worker.samples(slot)) {
      sample.choice.action = best_action(results);
      for (size_t head = 0; head < heads_.size(); ++head) {
        if (random.unit() < exploring)
          sample.choice.action[head] = static_cast<uint8_t>(random.below(heads_[head]));
      }
      results = results.subspan(network_.outputs());
    }
    worker.step(slot);
  }

  ReplayTransition draw_transition(Random& random) const {
    const auto kept = static_cast<int>(std::min<int64_t>(played_, buffer_slots));
    int64_t step = played_ - kept + random.below(kept - return_steps);
    const int lane = random.below(ExperienceBuffer::lanes);
    ReplayTransition transition{{slot_of(step), lane}, {slot_of(step), lane}};
    for (int taken = 0; taken < return_steps && transition.discount > 0; ++taken) {
      const ExperienceSample& sample = experience_.sample(transition.to);
      // A time-out is not a death, so the value of the state before it estimates the rest.
      if (sample.timed_out) break;
      transition.reward += transition.discount * sample.reward;
      transition.discount *= sample.ended ? 0 : settings_.gamma;
      transition.to.slot = slot_of(++step);
    }
    return transition;
  }

  void replay(MinibatchChunk& chunk, Seed seed) const {
    Random random(derive(seed, chunk.number));
    std::array<ReplayTransition, MinibatchChunk::size> transitions;
    for (ReplayTransition& transition : transitions) transition = draw_transition(random);

    // The network in training chooses the next action, and the target network values it.
    const auto chosen_by = chunk.forward(
        *chunk.backend, [&](int i) { return experience_.observation(transitions[i].to); });
    const std::span<const float> valued_by = target_backends_[chunk.number]->forward(chunk.rows);
    std::array<float, MinibatchChunk::size> targets{};
    for (int i = 0; i < MinibatchChunk::size; ++i) {
      const float rest =
          value_of(chunk.row_of(valued_by, i), best_action(chunk.row_of(chosen_by, i)));
      targets[i] = transitions[i].reward + transitions[i].discount * rest;
    }

    const auto results = chunk.forward(
        *chunk.backend, [&](int i) { return experience_.observation(transitions[i].from); });
    for (int i = 0; i < MinibatchChunk::size; ++i) {
      const ExperienceSample& sample = experience_.sample(transitions[i].from);
      if (sample.timed_out) continue;
      const Action action = sample.choice.action;
      const float error =
          std::clamp(value_of(chunk.row_of(results, i), action) - targets[i], -2.0F, 2.0F);
      const std::span<float> errors = chunk.errors_of(i);
      errors.back() = error;
      for (size_t head = 0, first = 0; head < heads_.size(); first += heads_[head++]) {
        std::fill_n(&errors[first], heads_[head], -error / static_cast<float>(heads_[head]));
        errors[first + action[head]] += error;
      }
    }
  }

  Network target_;
  std::array<std::unique_ptr<NetworkBackend>, MinibatchOptimizer::chunks> target_backends_;
  int64_t played_ = 0;
  int64_t updates_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> dqn_trainer(const TrainSettings& settings, Network& network,
                                     const RoomSource& rooms) {
  return std::make_unique<DqnTrainer>(settings, network, rooms);
}

}  // namespace roomsmith
