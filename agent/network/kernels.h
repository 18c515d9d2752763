// The arithmetic of the Eigen back end. kernels.cpp is compiled for any processor, for AVX2 with
// FMA and for AVX-512, so this header holds plain data alone: an inline function shared by the
// builds could be linked in its AVX2 form and run where there is none.
#pragma once

namespace roomsmith {

struct Feature {
  int input;
  float value;
};

struct SparseBatch {
  const Feature* features;
  const int* starts;  // of each row in `features`, and then the end of the last
  int rows;
};

// A layer's weights are followed by its biases; `gradient` has the same layout.
struct LayerView {
  const float* parameters;
  int inputs;
  int outputs;
};

constexpr int rows_a_tile = 8;
constexpr int widest_head = 8;

// Batches of activations lie row after row. Backward passes add to `gradient`.
struct NetworkKernels {
  void (*sparse_forward)(LayerView layer, SparseBatch in, float* out, bool relu);
  void (*sparse_backward)(LayerView layer, SparseBatch in, const float* out_error, float* gradient);
  void (*dense_forward)(LayerView layer, int rows, const float* in, float* out, bool relu);
  // The same by tiles that stay in registers, where the layer's shape allows: Eigen's product
  // spends half of a small layer's time on packing. `rows` is a multiple of `rows_a_tile`.
  void (*tiled_forward)(LayerView layer, int rows, const float* in, float* out, bool relu);
  // `in` came out of a ReLU, through which `in_error` is taken back.
  void (*dense_backward)(LayerView layer, int rows, const float* in, const float* out_error,
                         float* in_error, float* gradient);
  // Of the first `count` preferences. It reads and writes `widest_head` values, the rest as zero.
  void (*softmax)(const float* preferences, int count, float* probabilities);
};

extern const NetworkKernels portable_kernels;
extern const NetworkKernels avx2_kernels;
extern const NetworkKernels avx512_kernels;

}  // namespace roomsmith
