#include "agent/training/minibatch_optimizer.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <bit>

namespace roomsmith {

MinibatchChunk::MinibatchChunk(const TrainSettings& settings, const Network& network, int place)
    : number(place),
      outputs(network.outputs()),
      backend(make_backend(settings.backend, network, size)),
      rows(size, agent_layout_of(settings.environment).most_features),
      errors(size * outputs),
      gradient(network.parameters.size()) {}

MinibatchOptimizer::MinibatchOptimizer(const TrainSettings& settings, Network& network)
    : network_(network), adam_(network.parameters.size()) {
  chunks_.reserve(chunks);
  for (int i = 0; i < chunks; ++i) chunks_.emplace_back(settings, network, i);
}

void MinibatchOptimizer::step(float learning_rate,
                              const std::function<void(MinibatchChunk&)>& differentiate) {
  tbb::parallel_for(0, chunks, [&](int i) {
    MinibatchChunk& chunk = chunks_[i];
    std::ranges::fill(chunk.errors, 0);
    differentiate(chunk);
    for (float& error : chunk.errors) error /= minibatch;
    std::ranges::fill(chunk.gradient, 0);
    chunk.backend->backward(chunk.rows, chunk.errors, chunk.gradient);
  });
  Floats& total = chunks_[0].gradient;
  for (int i = 1; i < chunks; ++i)
    std::ranges::transform(total, chunks_[i].gradient, total.begin(), std::plus{});
  adam_.step(network_.parameters, total, learning_rate);
}

float imitate(std::span<const float> preferences, std::span<const int> heads, AdvisedActions advice,
              std::span<float> errors) {
  softmax(preferences, heads, errors.data());
  float loss = 0;
  for (size_t head = 0, first = 0; head < heads.size(); first += heads[head++]) {
    const float share = 1 / static_cast<float>(std::popcount(advice[head]));
    for (int action = 0; action < heads[head]; ++action) {
      if ((advice[head] >> action & 1) == 0) continue;
      loss -= share * std::log(errors[first + action]);
      errors[first + action] -= share;
    }
  }
  return loss;
}

}  // namespace roomsmith
