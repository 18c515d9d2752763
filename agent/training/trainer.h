#pragma once

#include "agent/training/experience_buffer.h"
#include "agent/training/minibatch_optimizer.h"

namespace roomsmith {

constexpr int horizon = 32;
constexpr int steps_per_round = ExperienceBuffer::lanes * horizon;

// One algorithm, which changes a network in place.
class Trainer {
 public:
  Trainer(const TrainSettings& settings, Network& network, const RoomSource& rooms, int depth)
      : settings_(settings),
        network_(network),
        heads_(agent_layout_of(settings.environment).action_heads),
        experience_(settings, network, rooms, depth),
        learner_(settings, network),
        random_(derive(settings.seed, "minibatches")) {}
  virtual ~Trainer() = default;

  // Plays `horizon` steps in every lane, and learns from them. `left` is the share of the training
  // that remains, from 1 down toward 0.
  virtual void run_round(float left) = 0;
  // Converts the network's outputs to preferences that can be sampled by softmax.
  virtual void finish() {}
  ExperienceBuffer& experience() { return experience_; }
  Adam::State& optimizer() { return learner_.optimizer(); }

 protected:
  // Every sample of the first `horizon` slots once, in a random order.
  std::vector<ExperienceBuffer::SampleIndex> shuffled_round() {
    std::vector<ExperienceBuffer::SampleIndex> places;
    places.reserve(steps_per_round);
    for (int i = 0; i < steps_per_round; ++i)
      places.push_back({i / ExperienceBuffer::lanes, i % ExperienceBuffer::lanes});
    random_.shuffle(places);
    return places;
  }

  const TrainSettings& settings_;
  Network& network_;
  std::vector<int> heads_;
  ExperienceBuffer experience_;
  MinibatchOptimizer learner_;
  Random random_;
};

// Proximal policy optimization (Schulman et al., 2017) with generalized advantage estimation, one
// pass over each round.
std::unique_ptr<Trainer> ppo_trainer(const TrainSettings& settings, Network& network,
                                     const RoomSource& rooms);
// Double DQN (van Hasselt et al., 2016) with dueling outputs, returns over several steps, a replay
// buffer and a target network.
std::unique_ptr<Trainer> dqn_trainer(const TrainSettings& settings, Network& network,
                                     const RoomSource& rooms);
// DAgger (Ross et al., 2011): the utility agent labels the states that the student reaches.
std::unique_ptr<Trainer> clone_trainer(const TrainSettings& settings, Network& network,
                                       const RoomSource& rooms);

}  // namespace roomsmith
