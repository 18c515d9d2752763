// The arithmetic of the Eigen back end. kernels.cpp is compiled once for any processor and once for
// AVX2 with FMA, so this header holds plain data alone: an inline function shared by both builds
// could be linked in its AVX2 form and run where there is none.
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

// Batches of activations lie row after row. Backward passes add to `gradient`.
struct Kernels {
  void (*sparse_forward)(LayerView layer, SparseBatch in, float* out, bool relu);
  void (*sparse_backward)(LayerView layer, SparseBatch in, const float* out_error, float* gradient);
  void (*dense_forward)(LayerView layer, int rows, const float* in, float* out, bool relu);
  // `in` came out of a ReLU, through which `in_error` is taken back.
  void (*dense_backward)(LayerView layer, int rows, const float* in, const float* out_error,
                         float* in_error, float* gradient);
};

extern const Kernels portable_kernels;
extern const Kernels avx2_kernels;

}  // namespace roomsmith
