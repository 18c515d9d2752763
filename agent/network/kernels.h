// The arithmetic of the Eigen back end. kernels.cpp is compiled three times: for any processor, for
// AVX2 with FMA, and for AVX-512. So this header holds only plain data. If the three shared an
// inline function, the linker could keep its AVX2 version and run it on a processor without AVX2.
#pragma once

namespace roomsmith {

struct SparseInputEntry {
  int input;
  float value;
};

struct SparseBatch {
  const SparseInputEntry* features;
  const int* starts;  // where each row starts in `features`, then where the last ends
  int rows;
};

// A layer's weights are followed by its biases; `gradient` has the same layout.
struct NetworkLayerView {
  const float* parameters;
  int inputs;
  int outputs;
};

constexpr int rows_a_tile = 8;
constexpr int widest_head = 8;

// A batch of activations is stored row by row. Backward passes add to `gradient`.
struct NetworkKernels {
  void (*sparse_forward)(NetworkLayerView layer, SparseBatch in, float* out, bool relu);
  void (*sparse_backward)(NetworkLayerView layer, SparseBatch in, const float* out_error,
                          float* gradient);
  void (*dense_forward)(NetworkLayerView layer, int rows, const float* in, float* out, bool relu);
  // Like `dense_forward`, but works in blocks that stay in registers if the layer's shape allows
  // it, because Eigen's product spends half of a small layer's time on packing. `rows` must be a
  // multiple of `rows_a_tile`.
  void (*tiled_forward)(NetworkLayerView layer, int rows, const float* in, float* out, bool relu);
  // `in` must be the output of a ReLU. `in_error` is backpropagated through that ReLU too.
  void (*dense_backward)(NetworkLayerView layer, int rows, const float* in, const float* out_error,
                         float* in_error, float* gradient);
  // Takes the softmax of the first `count` preferences. It reads and writes `widest_head` values,
  // and writes the extra ones as zero.
  void (*softmax)(const float* preferences, int count, float* probabilities);
};

extern const NetworkKernels portable_kernels;
extern const NetworkKernels avx2_kernels;
extern const NetworkKernels avx512_kernels;

}  // namespace roomsmith
