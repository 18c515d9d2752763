#include "agent/network/kernels.h"

#include <Eigen/Core>

namespace roomsmith {
namespace {

using Eigen::Index;
using Eigen::Map;
using Eigen::MatrixXf;
using Eigen::VectorXf;

constexpr Index lane_width = Eigen::internal::packet_traits<float>::size;
constexpr Index block_width = lane_width == 16 ? 64 : 8 * lane_width;
using SimdVector = Eigen::Array<float, lane_width, 1>;

// Some of a row's features, in order.
struct FeatureRun {
  Index row;
  const SparseInputEntry* from;
  const SparseInputEntry* to;
  bool starts_row;
  bool ends_row;
};

// In a wide layer, each long row would flush the L1 cache. So all rows are processed one stretch of
// features at a time, in which they mostly use the same weights.
template <class Visit>
void for_each_stretch(NetworkLayerView layer, SparseBatch in, Visit visit) {
  constexpr int weights_in_cache = 6144;
  const int length = weights_in_cache / layer.outputs + 1;
  bool more = true;
  for (int done = 0; more; done += length) {
    more = false;
    for (int row = 0; row < in.rows; ++row) {
      const int from = in.starts[row] + done;
      const int end = in.starts[row + 1];
      if (done > 0 && from >= end) continue;
      const int to = end - from > length ? from + length : end;
      more = more || to < end;
      visit(FeatureRun{row, in.features + from, in.features + to, done == 0, to == end});
    }
  }
}

// Keeps `Lanes` vectors of outputs, from `first` on, in registers while it adds up the features.
template <Index Lanes>
void sum_features(NetworkLayerView layer, const FeatureRun& stretch, Index first,
                  const float* so_far, float* out, float floor) {
  const float* weights = layer.parameters + first;
  SimdVector sums[Lanes];  // NOLINT(modernize-avoid-c-arrays): see kernels.h
#pragma GCC unroll 8
  for (Index i = 0; i < Lanes; ++i)
    sums[i] = Map<const SimdVector>(so_far + first + i * lane_width);
  for (const SparseInputEntry* feature = stretch.from; feature != stretch.to; ++feature) {
    const float* row = weights + Index{feature->input} * layer.outputs;
    const SimdVector value = SimdVector::Constant(feature->value);
#pragma GCC unroll 8
    for (Index i = 0; i < Lanes; ++i)
      sums[i] += value * Map<const SimdVector>(row + i * lane_width);
  }
#pragma GCC unroll 8
  for (Index i = 0; i < Lanes; ++i)
    Map<SimdVector>(out + first + i * lane_width) = sums[i].max(floor);
}

void sparse_forward(NetworkLayerView layer, SparseBatch in, float* outputs, bool relu) {
  const float* biases = layer.parameters + Index{layer.inputs} * layer.outputs;
  for_each_stretch(layer, in, [&](const FeatureRun& stretch) {
    float* out = outputs + stretch.row * layer.outputs;
    const float* so_far = stretch.starts_row ? biases : out;
    const float floor = relu && stretch.ends_row ? 0 : -Eigen::NumTraits<float>::infinity();
    Index first = 0;
    for (; first + block_width <= layer.outputs; first += block_width) {
      sum_features<block_width / lane_width>(layer, stretch, first, so_far, out, floor);
    }
    for (; first + lane_width <= layer.outputs; first += lane_width) {
      sum_features<1>(layer, stretch, first, so_far, out, floor);
    }
    for (; first < layer.outputs; ++first) {
      float sum = so_far[first];
      for (const SparseInputEntry* feature = stretch.from; feature != stretch.to; ++feature) {
        sum += feature->value * layer.parameters[Index{feature->input} * layer.outputs + first];
      }
      out[first] = sum < floor ? floor : sum;
    }
  });
}

void sparse_backward(NetworkLayerView layer, SparseBatch in, const float* out_error,
                     float* gradient) {
  const Map<const MatrixXf> errors(out_error, layer.outputs, in.rows);
  Map<MatrixXf> slopes(gradient, layer.outputs, layer.inputs + 1);
  using WideVector = Eigen::Array<float, block_width, 1>;
  const Index rest = layer.outputs % block_width;
  for_each_stretch(layer, in, [&](const FeatureRun& stretch) {
    const auto [row, from, to, starts_row, ends_row] = stretch;
    const Index width = layer.outputs;
    for (Index first = 0; first < width - rest; first += block_width) {
      const WideVector error = Map<const WideVector>(out_error + row * width + first);
      float* block = gradient + first;
      for (const SparseInputEntry* feature = from; feature != to; ++feature) {
        Map<WideVector>(block + Index{feature->input} * width) += feature->value * error;
      }
    }
    for (const SparseInputEntry* feature = from; feature != to && rest > 0; ++feature) {
      slopes.col(feature->input).tail(rest) += feature->value * errors.col(row).tail(rest);
    }
    if (starts_row) slopes.col(layer.inputs) += errors.col(row);
  });
}

void dense_forward(NetworkLayerView layer, int rows, const float* in, float* out, bool relu) {
  const Map<const MatrixXf> weights(layer.parameters, layer.outputs, layer.inputs + 1);
  Map<MatrixXf> result(out, layer.outputs, rows);
  result.colwise() = weights.col(layer.inputs);
  result.noalias() += weights.leftCols(layer.inputs) * Map<const MatrixXf>(in, layer.inputs, rows);
  if (relu) result = result.cwiseMax(0);
}

// Computes one block of a layer's outputs: several rows by `Lanes` vectors, starting at the output
// `first`.
template <class Vector, Index Rows, Index Lanes, class Store>
void multiply_tile(NetworkLayerView layer, const float* in, Index first, Store store) {
  constexpr Index width = Vector::SizeAtCompileTime;
  Vector sums[Rows * Lanes];  // NOLINT(modernize-avoid-c-arrays): see kernels.h
#pragma GCC unroll 16
  for (Index i = 0; i < Rows * Lanes; ++i) sums[i].setZero();
  const float* weights = layer.parameters + first;
  for (Index input = 0; input < layer.inputs; ++input, weights += layer.outputs) {
#pragma GCC unroll 16
    for (Index i = 0; i < Rows * Lanes; ++i)
      sums[i] +=
          in[i / Lanes * layer.inputs + input] * Map<const Vector>(weights + i % Lanes * width);
  }
#pragma GCC unroll 16
  for (Index i = 0; i < Rows * Lanes; ++i) store(i / Lanes, first + i % Lanes * width, sums[i]);
}

void tiled_forward(NetworkLayerView layer, int rows, const float* in, float* out, bool relu) {
  constexpr Index lanes = lane_width == 16 ? 4 : 2;
  using NarrowVector = Eigen::Array<float, 8, 1>;
  const float floor = relu ? 0 : -Eigen::NumTraits<float>::infinity();
  const float* biases = layer.parameters + Index{layer.inputs} * layer.outputs;
  if (layer.outputs % (lanes * lane_width) == 0 && layer.inputs <= 256) {
    for (Index row = 0; row < rows; row += 4) {
      for (Index first = 0; first < layer.outputs; first += lanes * lane_width) {
        multiply_tile<SimdVector, 4, lanes>(
            layer, in + row * layer.inputs, first, [&](Index i, Index at, const SimdVector& sum) {
              Map<SimdVector>(out + (row + i) * layer.outputs + at) =
                  (sum + Map<const SimdVector>(biases + at)).max(floor);
            });
      }
    }
  } else if (layer.outputs >= 4 && layer.outputs <= 8) {
    // Each vector overruns into the next row of weights, biases or outputs, which is harmless.
    NarrowVector bias = NarrowVector::Zero();
    bias.head(layer.outputs) = Map<const Eigen::ArrayXf>(biases, layer.outputs);
    for (Index row = 0; row < rows; row += rows_a_tile) {
      multiply_tile<NarrowVector, rows_a_tile, 1>(
          layer, in + row * layer.inputs, 0, [&](Index i, Index, const NarrowVector& sum) {
            Map<NarrowVector>(out + (row + i) * layer.outputs) = (sum + bias).max(floor);
          });
    }
  } else {
    dense_forward(layer, rows, in, out, relu);
  }
}

void softmax_of(const float* preferences, int count, float* probabilities) {
  // Keeps every probability above zero, so that its logarithm is finite.
  constexpr float least_gap = -30;
  using HeadValues = Eigen::Array<float, widest_head, 1>;
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): see kernels.h
  static constexpr float masks[2 * widest_head]{1, 1, 1, 1, 1, 1, 1, 1};
  const HeadValues mask = Map<const HeadValues>(masks + widest_head - count);
  float best = preferences[0];
  for (int i = 1; i < count; ++i) best = preferences[i] > best ? preferences[i] : best;
  const HeadValues powers =
      (Map<const HeadValues>(preferences) - best).max(least_gap).min(0).exp() * mask;
  Map<HeadValues>{probabilities} = powers / powers.sum();
}

void dense_backward(NetworkLayerView layer, int rows, const float* in, const float* out_error,
                    float* in_error, float* gradient) {
  const Map<const MatrixXf> weights(layer.parameters, layer.outputs, layer.inputs);
  const Map<const MatrixXf> inputs(in, layer.inputs, rows);
  const Map<const MatrixXf> errors(out_error, layer.outputs, rows);
  Map<MatrixXf> slopes(gradient, layer.outputs, layer.inputs + 1);
  slopes.leftCols(layer.inputs).noalias() += errors * inputs.transpose();
  for (int row = 0; row < rows; ++row) slopes.col(layer.inputs) += errors.col(row);
  Map<MatrixXf>(in_error, layer.inputs, rows).noalias() = weights.transpose() * errors;
  for (Index i = 0; i < inputs.size(); ++i) in_error[i] = in[i] > 0 ? in_error[i] : 0;
}

}  // namespace

const NetworkKernels ROOMSMITH_KERNELS{sparse_forward, sparse_backward, dense_forward,
                                       tiled_forward,  dense_backward,  softmax_of};

}  // namespace roomsmith
