// An action's value is the state's, which is the last output, plus each head's preference for it
// less that head's mean.
#include <algorithm>
#include <numeric>

#include "agent/trainer.h"

namespace roomsmith {
namespace {

constexpr int buffer_slots = 8 * horizon;
constexpr int return_steps = 3;
constexpr int slots_per_update = Learner::minibatch / Experience::lanes;
constexpr int updates_per_target = 48;
// The finished agent plays by softmax at this difference in value, which gets it out of the
// circles that a greedy one walks for ever.
constexpr float temperature = 0.01F;

class Dqn final : public Trainer {
 public:
  Dqn(const TrainSettings& settings, Network& network, const RoomSource& rooms)
      : Trainer(settings, network, rooms, buffer_slots) {
    scale_preferences(temperature);
    target_ = network;
    for (auto& backend : target_backends_)
      backend = make_backend(settings.backend, target_, Chunk::size);
  }

  void run_round(float left) override {
    const float exploring = 0.01F + 0.2F * left * left * left * left;
    for (int taken = 0; taken < horizon; taken += slots_per_update) {
      experience_.in_parallel([&](Crew& crew) {
        for (int i = 0; i < slots_per_update; ++i) play(crew, slot_of(played_ + i), exploring);
      });
      played_ += slots_per_update;
      if (++updates_ % updates_per_target == 0) target_.parameters = network_.parameters;
      const Seed seed = random_.next();
      learner_.step(settings_.learning_rate * left, [&](Chunk& chunk) { replay(chunk, seed); });
    }
  }

  void finish() override { scale_preferences(1 / temperature); }

 private:
  // What followed one step, up to the state whose value stands for the rest.
  struct Transition {
    Experience::Place from;
    Experience::Place to;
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

  void play(Crew& crew, int slot, float exploring) const {
    std::span<const float> results = crew.evaluate(slot);
    Random& random = crew.gym.random();
    for (Sample& sample : crew.samples(slot)) {
      sample.choice.action = best_action(results);
      for (size_t head = 0; head < heads_.size(); ++head) {
        if (random.unit() < exploring)
          sample.choice.action[head] = static_cast<uint8_t>(random.below(heads_[head]));
      }
      results = results.subspan(network_.outputs());
    }
    crew.step(slot);
  }

  Transition draw_transition(Random& random) const {
    const auto kept = static_cast<int>(std::min<int64_t>(played_, buffer_slots));
    int64_t step = played_ - kept + random.below(kept - return_steps);
    const int lane = random.below(Experience::lanes);
    Transition transition{{slot_of(step), lane}, {slot_of(step), lane}};
    for (int taken = 0; taken < return_steps && transition.discount > 0; ++taken) {
      const Sample& sample = experience_.sample(transition.to);
      // A time-out is no death: the state before it stands for the rest.
      if (sample.timed_out) break;
      transition.reward += transition.discount * sample.reward;
      transition.discount *= sample.ended ? 0 : settings_.gamma;
      transition.to.slot = slot_of(++step);
    }
    return transition;
  }

  void replay(Chunk& chunk, Seed seed) const {
    Random random(derive(seed, chunk.number));
    std::array<Transition, Chunk::size> transitions;
    for (Transition& transition : transitions) transition = draw_transition(random);

    // The network in training chooses the next action, and the target network values it.
    const auto chosen_by = chunk.forward(
        *chunk.backend, [&](int i) { return experience_.observation(transitions[i].to); });
    const std::span<const float> valued_by = target_backends_[chunk.number]->forward(chunk.rows);
    std::array<float, Chunk::size> targets{};
    for (int i = 0; i < Chunk::size; ++i) {
      const float rest =
          value_of(chunk.row_of(valued_by, i), best_action(chunk.row_of(chosen_by, i)));
      targets[i] = transitions[i].reward + transitions[i].discount * rest;
    }

    const auto results = chunk.forward(
        *chunk.backend, [&](int i) { return experience_.observation(transitions[i].from); });
    for (int i = 0; i < Chunk::size; ++i) {
      const Sample& sample = experience_.sample(transitions[i].from);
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
  std::array<std::unique_ptr<Backend>, Learner::chunks> target_backends_;
  int64_t played_ = 0;
  int64_t updates_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> dqn_trainer(const TrainSettings& settings, Network& network,
                                     const RoomSource& rooms) {
  return std::make_unique<Dqn>(settings, network, rooms);
}

}  // namespace roomsmith
