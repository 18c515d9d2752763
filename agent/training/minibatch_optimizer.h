#pragma once

#include <functional>

#include "agent/network/adam.h"
#include "agent/training/training.h"
#include "core/prefetch.h"

namespace roomsmith {

// One thread's part of a minibatch.
struct MinibatchChunk {
  static constexpr int size = 256;

  MinibatchChunk(const TrainSettings& settings, const Network& network, int place);

  // Runs the network on the row that `row_at` gives for each position.
  template <class RowAt>
  std::span<const float> forward(NetworkBackend& through, RowAt row_at) {
    constexpr int ahead = 6;
    rows.clear();
    for (int i = 0; i < size; ++i) {
      // The rows are scattered over the experience buffer, so they are prefetched.
      if (i + ahead < size) {
        const std::span<const SparseInputEntry> soon = row_at(i + ahead);
        for (size_t at = 0; at < soon.size(); at += 8) prefetch(&soon[at]);
      }
      rows.add_row(row_at(i));
    }
    return through.forward(rows);
  }
  template <class T>
  std::span<T> row_of(std::span<T> batch, int row) const {
    return batch.subspan(row * outputs, outputs);
  }
  std::span<float> errors_of(int row) { return row_of(std::span(errors), row); }

  int number;
  size_t outputs;
  std::unique_ptr<NetworkBackend> backend;
  ObservationBatch rows;
  std::vector<float> errors;  // the gradient of the loss for each output of each row
  Floats gradient;
};

// Gradient descent on minibatches, in chunks that are summed in a fixed order.
class MinibatchOptimizer {
 public:
  static constexpr int chunks = 4;
  static constexpr int minibatch = chunks * MinibatchChunk::size;

  MinibatchOptimizer(const TrainSettings& settings, Network& network);

  Adam::State& optimizer() { return adam_.state; }

  // `differentiate` must fill in the chunk's errors, which start at 0. Its last forward pass must
  // use the chunk's own back end.
  void step(float learning_rate, const std::function<void(MinibatchChunk&)>& differentiate);

 private:
  Network& network_;
  std::vector<MinibatchChunk> chunks_;
  Adam adam_;
};

// Computes the cross-entropy to a uniform choice among the advised actions. Writes its gradient to
// `errors`, and returns the loss.
float imitate(std::span<const float> preferences, std::span<const int> heads, AdvisedActions advice,
              std::span<float> errors);

}  // namespace roomsmith
