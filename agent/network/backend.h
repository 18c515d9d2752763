#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>

#include "agent/network/network.h"
#include "agent/network/observation_batch.h"

namespace roomsmith {

enum class NetworkLibraryKind : uint8_t { eigen, tiny_dnn };

constexpr std::array<std::string_view, 2> backend_names{"eigen", "tiny-dnn"};

// Runs a network over batches. Each thread needs its own.
class NetworkBackend {
 public:
  virtual ~NetworkBackend() = default;

  // Returns the outputs row by row; they are valid until the next call. A row's outputs do not
  // depend on the other rows of its batch.
  virtual std::span<const float> forward(const ObservationBatch& rows) = 0;
  // Backpropagates the rows of the last `forward`. Given the gradient of the loss for each output,
  // it adds the gradient for each parameter to `gradient`.
  virtual void backward(const ObservationBatch& rows, std::span<const float> output_errors,
                        std::span<float> gradient) = 0;
};

// The network must outlive the back end, and its parameters may change between batches.
std::unique_ptr<NetworkBackend> make_backend(NetworkLibraryKind kind, const Network& network,
                                             int most_rows);

std::unique_ptr<NetworkBackend> make_eigen_backend(const Network& network, int most_rows,
                                                   const NetworkKernels& kernels);
std::unique_ptr<NetworkBackend> make_tiny_dnn_backend(const Network& network);

// Returns the portable kernels, followed by the AVX2 and AVX-512 ones if the processor supports
// them.
std::vector<const NetworkKernels*> usable_kernels();
const NetworkKernels& best_kernels();

}  // namespace roomsmith
