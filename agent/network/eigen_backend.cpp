#include "agent/network/backend.h"

namespace roomsmith {
namespace {

// Eigen's matrix product handles rows four at a time, and any leftover rows with other code that
// rounds differently. Padding keeps a row's outputs the same wherever it is in a batch.
int padded(int rows) { return std::max(2, (rows + rows_a_tile - 1) / rows_a_tile) * rows_a_tile; }

class EigenBackend final : public NetworkBackend {
 public:
  EigenBackend(const Network& network, int most_rows, const NetworkKernels& kernels)
      : network_(network), kernels_(kernels) {
    for (int layer = 0; layer < network.layers(); ++layer) {
      const size_t size = static_cast<size_t>(padded(most_rows) + 8) * network.widths[layer + 1];
      activations_.emplace_back(size);
      errors_.emplace_back(size);
    }
  }

  std::span<const float> forward(const ObservationBatch& rows) override {
    const int last = network_.layers() - 1;
    kernels_.sparse_forward(view(0), rows.batch(), activations_[0].data(), last > 0);
    for (int layer = 1; layer <= last; ++layer) {
      kernels_.tiled_forward(view(layer), padded(rows.count()), activations_[layer - 1].data(),
                             activations_[layer].data(), layer < last);
    }
    return {activations_[last].data(), static_cast<size_t>(rows.count()) * network_.outputs()};
  }

  void backward(const ObservationBatch& rows, std::span<const float> output_errors,
                std::span<float> gradient) override {
    const float* errors = output_errors.data();
    for (int layer = network_.layers() - 1; layer > 0; --layer) {
      kernels_.dense_backward(view(layer), rows.count(), activations_[layer - 1].data(), errors,
                              errors_[layer - 1].data(), &gradient[network_.offset(layer)]);
      errors = errors_[layer - 1].data();
    }
    kernels_.sparse_backward(view(0), rows.batch(), errors, gradient.data());
  }

 private:
  NetworkLayerView view(int layer) const {
    return {&network_.parameters[network_.offset(layer)], network_.widths[layer],
            network_.widths[layer + 1]};
  }

  const Network& network_;
  const NetworkKernels& kernels_;
  std::vector<Floats> activations_;
  std::vector<Floats> errors_;
};

}  // namespace

std::unique_ptr<NetworkBackend> make_eigen_backend(const Network& network, int most_rows,
                                                   const NetworkKernels& kernels) {
  return std::make_unique<EigenBackend>(network, most_rows, kernels);
}

}  // namespace roomsmith
