#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>

#include "agent/network/network.h"
#include "agent/network/observation_batch.h"

namespace roomsmith {

enum class BackendKind : uint8_t { eigen, tiny_dnn };

constexpr std::array<std::string_view, 2> backend_names{"eigen", "tiny-dnn"};

// Runs a network over batches. Each thread needs its own.
class NetworkBackend {
 public:
  virtual ~NetworkBackend() = default;

  // Row after row of outputs, which last until the next call. A row's outputs do not depend on the
  // other rows of its batch.
  virtual std::span<const float> forward(const ObservationBatch& rows) = 0;
  // For the rows of the last `forward`: adds the loss's slope for each parameter to `gradient`,
  // given its slope for each output.
  virtual void backward(const ObservationBatch& rows, std::span<const float> output_errors,
                        std::span<float> gradient) = 0;
};

// The network must outlive the back end, and its parameters may change between batches.
std::unique_ptr<NetworkBackend> make_backend(BackendKind kind, const Network& network,
                                             int most_rows);

std::unique_ptr<NetworkBackend> make_eigen_backend(const Network& network, int most_rows,
                                                   const NetworkKernels& kernels);
std::unique_ptr<NetworkBackend> make_tiny_dnn_backend(const Network& network);

// Portable, then AVX2 and AVX-512 as far as the processor has them.
std::vector<const NetworkKernels*> usable_kernels();
const NetworkKernels& best_kernels();

}  // namespace roomsmith
