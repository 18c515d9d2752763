#include "agent/ppo.h"

#include <tbb/parallel_for.h>

#include <cmath>
#include <numeric>

#include "agent/adam.h"
#include "agent/gym.h"

namespace roomsmith {
namespace {

constexpr int crew_count = 8;
constexpr int lanes_per_crew = 32;
constexpr int horizon = 32;
constexpr int samples_per_crew = lanes_per_crew * horizon;
constexpr int rollout_size = crew_count * samples_per_crew;
constexpr int chunks_per_minibatch = 4;
constexpr int chunk_size = 256;
constexpr int minibatch_size = chunks_per_minibatch * chunk_size;
constexpr float clip_range = 0.2F;
constexpr float value_weight = 0.25F;
constexpr int progress_reports = 100;

struct Sample {
  Choice choice;
  float value = 0;
  float reward = 0;
  float advantage = 0;
  bool ended = false;
};

// Gathers one thread's part of a rollout. Samples lie step by step, lane by lane.
class Crew {
 public:
  Crew(const TrainSettings& settings, const Network& network, const RoomSource& rooms, int number)
      : gym(settings, rooms, lanes_per_crew, derive(derive(settings.seed, "crew"), number)),
        settings_(settings),
        interface_(interface_of(settings.game)),
        backend_(make_backend(settings.backend, network, lanes_per_crew)),
        observations_(horizon + 1, Rows(lanes_per_crew, interface_.most_features)) {}

  void collect() {
    const size_t outputs = interface_.actions() + 1;
    std::array<Action, lanes_per_crew> actions{};
    std::array<Outcome, lanes_per_crew> outcomes{};
    for (int step = 0; step < horizon; ++step) {
      const std::span<const float> results = evaluate(step);
      Sample* row = &samples[static_cast<size_t>(step) * lanes_per_crew];
      for (size_t lane = 0; lane < lanes_per_crew; ++lane) {
        const std::span<const float> result = results.subspan(lane * outputs, outputs);
        row[lane].choice = sample_action(result, interface_.action_heads, gym.random());
        row[lane].value = result.back();
        actions[lane] = row[lane].choice.action;
      }
      gym.step(actions, outcomes);
      for (size_t lane = 0; lane < lanes_per_crew; ++lane) {
        row[lane].ended = outcomes[lane].ended();
        // A time-out is no death: the room goes on, about as good as it was a step before.
        row[lane].reward = outcomes[lane].reward +
                           (outcomes[lane].timed_out ? settings_.gamma * row[lane].value : 0);
      }
    }
    estimate_advantages(evaluate(horizon), outputs);
  }

  std::span<const Feature> observation(int sample) const {
    return observations_[sample / lanes_per_crew][sample % lanes_per_crew];
  }

  Gym gym;
  std::array<Sample, samples_per_crew> samples;

 private:
  std::span<const float> evaluate(int step) {
    observations_[step].clear();
    gym.observe(observations_[step]);
    return backend_->forward(observations_[step]);
  }

  void estimate_advantages(std::span<const float> last_results, size_t outputs) {
    for (size_t lane = 0; lane < lanes_per_crew; ++lane) {
      float next_value = last_results[(lane + 1) * outputs - 1];
      float advantage = 0;
      for (size_t step = horizon; step-- > 0;) {
        Sample& sample = samples[step * lanes_per_crew + lane];
        const float discount = sample.ended ? 0 : settings_.gamma;
        const float surprise = sample.reward + discount * next_value - sample.value;
        sample.advantage = advantage = surprise + discount * settings_.lambda * advantage;
        next_value = sample.value;
      }
    }
  }

  const TrainSettings& settings_;
  Interface interface_;
  std::unique_ptr<Backend> backend_;
  std::vector<Rows> observations_;
};

using Crews = std::vector<std::unique_ptr<Crew>>;

struct LossTerms {
  float advantage_mean = 0;
  float advantage_scale = 1;
  float entropy = 0;
};

// Works out the gradient of one chunk of a minibatch.
class Chunk {
 public:
  Chunk(const TrainSettings& settings, const Network& network)
      : gradient(network.parameters.size()),
        interface_(interface_of(settings.game)),
        backend_(make_backend(settings.backend, network, chunk_size)),
        rows_(chunk_size, interface_.most_features),
        errors_(static_cast<size_t>(chunk_size) * network.outputs()) {}

  void learn(const Crews& crews, std::span<const int> picks, const LossTerms& terms) {
    rows_.clear();
    for (const int pick : picks) {
      rows_.add_row(crews[pick / samples_per_crew]->observation(pick % samples_per_crew));
    }
    const std::span<const float> results = backend_->forward(rows_);
    const size_t outputs = results.size() / picks.size();
    for (size_t row = 0; row < picks.size(); ++row) {
      const Crew& crew = *crews[picks[row] / samples_per_crew];
      differentiate(crew.samples[picks[row] % samples_per_crew],
                    results.subspan(row * outputs, outputs), terms, &errors_[row * outputs]);
    }
    std::ranges::fill(gradient, 0);
    backend_->backward(rows_, errors_, gradient);
  }

  std::vector<float> gradient;

 private:
  void differentiate(const Sample& sample, std::span<const float> result, const LossTerms& terms,
                     float* errors) const {
    const std::vector<int>& heads = interface_.action_heads;
    std::array<float, most_actions> probabilities{};
    softmax(result, heads, probabilities.data());
    float ratio = 1 / sample.choice.probability;
    for (size_t head = 0, first = 0; head < heads.size(); first += heads[head++]) {
      ratio *= probabilities[first + sample.choice.action[head]];
    }
    const float advantage = (sample.advantage - terms.advantage_mean) * terms.advantage_scale;
    const bool clipped = advantage > 0 ? ratio > 1 + clip_range : ratio < 1 - clip_range;
    const float push = clipped ? 0 : advantage * ratio;
    for (size_t head = 0, first = 0; head < heads.size(); first += heads[head++]) {
      // Preferences stand in for log probabilities, from which they differ by a constant.
      float expected = 0;
      for (size_t i = first; i < first + heads[head]; ++i) expected += probabilities[i] * result[i];
      for (size_t i = first; i < first + heads[head]; ++i) {
        const float taken = i == first + sample.choice.action[head] ? 1 : 0;
        errors[i] = (push * (probabilities[i] - taken) +
                     terms.entropy * probabilities[i] * (result[i] - expected)) /
                    minibatch_size;
      }
    }
    errors[result.size() - 1] =
        2 * value_weight * (result.back() - sample.value - sample.advantage) / minibatch_size;
  }

  Interface interface_;
  std::unique_ptr<Backend> backend_;
  Rows rows_;
  std::vector<float> errors_;
};

LossTerms loss_terms(const Crews& crews, float entropy) {
  double sum = 0;
  double squares = 0;
  for (const auto& crew : crews) {
    for (const Sample& sample : crew->samples) {
      sum += sample.advantage;
      squares += sample.advantage * sample.advantage;
    }
  }
  const double mean = sum / rollout_size;
  const double spread = std::sqrt(std::max(1e-8, squares / rollout_size - mean * mean));
  return {static_cast<float>(mean), static_cast<float>(1 / spread), entropy};
}

}  // namespace

Agent train_ppo(Agent agent, const TrainSettings& settings, const RoomSource& rooms,
                const ProgressCallback& on_progress) {
  Network& network = agent.network;
  const int64_t rollouts = settings.steps / rollout_size;
  Crews crews(rollouts > 0 ? crew_count : 0);
  tbb::parallel_for(size_t{0}, crews.size(), [&](size_t i) {
    crews[i] = std::make_unique<Crew>(settings, network, rooms, static_cast<int>(i));
  });
  std::vector<Chunk> chunks;
  chunks.reserve(chunks_per_minibatch);
  for (int i = 0; i < chunks_per_minibatch; ++i) chunks.emplace_back(settings, network);
  Adam adam(network.parameters.size());
  Random random(derive(settings.seed, "minibatches"));
  std::vector<int> order(rollout_size);
  std::iota(order.begin(), order.end(), 0);

  for (int64_t rollout = 0; rollout < rollouts; ++rollout) {
    const float left = 1 - static_cast<float>(rollout) / static_cast<float>(rollouts);
    tbb::parallel_for(0, crew_count, [&](int i) { crews[i]->collect(); });
    const LossTerms terms = loss_terms(crews, settings.entropy * (0.1F + 0.9F * left));
    random.shuffle(order);
    for (size_t first = 0; first < order.size(); first += minibatch_size) {
      tbb::parallel_for(size_t{0}, chunks.size(), [&](size_t i) {
        chunks[i].learn(crews, std::span(order).subspan(first + i * chunk_size, chunk_size), terms);
      });
      std::vector<float>& total = chunks[0].gradient;
      for (size_t i = 1; i < chunks.size(); ++i) {
        std::ranges::transform(total, chunks[i].gradient, total.begin(), std::plus{});
      }
      adam.step(network.parameters, total, settings.learning_rate * left);
    }
    if ((rollout + 1) * progress_reports / rollouts > rollout * progress_reports / rollouts) {
      Tally tally;
      for (const auto& crew : crews) tally.add(crew->gym.take_tally());
      on_progress(tally.progress((rollout + 1) * rollout_size));
    }
  }
  agent.algorithm = "ppo";
  agent.steps += rollouts * rollout_size;
  return agent;
}

}  // namespace roomsmith
