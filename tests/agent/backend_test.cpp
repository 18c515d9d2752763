#include "agent/network/backend.h"

#include <gmock/gmock.h>

namespace roomsmith {
namespace {

using testing::FloatNear;
using testing::Pointwise;

constexpr int row_count = 37;

struct Batch {
  explicit Batch(const std::vector<int>& widths) : network(Network::random(widths, 1)) {
    Random random(2);
    for (float& parameter : network.parameters) parameter += 0.1F * (random.unit() - 0.5F);
    for (int row = 0; row < row_count; ++row) {
      ObservationWriter writer = rows.begin_row();
      for (int input = 0; input < widths[0]; ++input) {
        if (random.one_in(5)) writer.set(input, random.unit() * 2 - 1);
      }
      rows.end_row(writer);
      for (int i = 0; i < network.outputs(); ++i) errors.push_back(random.unit() - 0.5F);
    }
  }

  std::vector<float> outputs(NetworkBackend& backend) const {
    const std::span<const float> results = backend.forward(rows);
    return {results.begin(), results.end()};
  }
  std::vector<float> gradient(NetworkBackend& backend) const {
    std::vector<float> slopes(network.parameters.size());
    backend.forward(rows);
    backend.backward(rows, errors, slopes);
    return slopes;
  }

  Network network;
  ObservationBatch rows{row_count, 256};
  std::vector<float> errors;
};

TEST(Backends, AgreeOnOutputsAndGradients) {
  for (const std::vector<int>& widths :
       {std::vector{256, 128, 64, 5}, {220, 64, 64, 5}, {30, 75, 3}, {99, 1003, 3}}) {
    const Batch batch(widths);
    const auto reference = make_tiny_dnn_backend(batch.network);
    for (const NetworkKernels* kernels : usable_kernels()) {
      const auto eigen = make_eigen_backend(batch.network, row_count, *kernels);
      EXPECT_THAT(batch.outputs(*eigen), Pointwise(FloatNear(1e-4F), batch.outputs(*reference)));
      EXPECT_THAT(batch.gradient(*eigen), Pointwise(FloatNear(1e-4F), batch.gradient(*reference)));
    }
  }
}

TEST(Backends, SoftmaxIsThatOfTheDefinition) {
  const std::array<float, widest_head> preferences{1.5F, -2, 0, 7, 3, 99, -99, 4};
  for (const NetworkKernels* kernels : usable_kernels()) {
    std::array<float, widest_head> probabilities{};
    kernels->softmax(preferences.data(), 5, probabilities.data());
    double total = 0;
    for (int i = 0; i < 5; ++i) total += std::exp(preferences[i]);
    for (int i = 0; i < widest_head; ++i)
      EXPECT_NEAR(probabilities[i], i < 5 ? std::exp(preferences[i]) / total : 0, 1e-6);
  }
}

TEST(Backends, GradientsMatchFiniteDifferences) {
  Batch batch({12, 8, 8, 3});
  const auto backend = make_backend(NetworkLibraryKind::eigen, batch.network, row_count);
  const std::vector<float> gradient = batch.gradient(*backend);
  const auto loss = [&] {
    const std::vector<float> outputs = batch.outputs(*backend);
    double sum = 0;
    for (size_t i = 0; i < outputs.size(); ++i) sum += double{outputs[i]} * batch.errors[i];
    return sum;
  };
  constexpr float subtile_offset = 1e-4F;
  for (size_t i = 0; i < gradient.size(); ++i) {
    const double before = loss();
    batch.network.parameters[i] += subtile_offset;
    EXPECT_NEAR((loss() - before) / subtile_offset, gradient[i], 5e-3) << i;
    batch.network.parameters[i] -= subtile_offset;
  }
}

TEST(Backends, ARowsOutputsDoNotDependOnItsBatch) {
  const Batch batch({220, 64, 64, 5});
  const auto backend = make_backend(NetworkLibraryKind::eigen, batch.network, row_count);
  const std::vector<float> together = batch.outputs(*backend);
  for (int count = 1; count < row_count; ++count) {
    ObservationBatch some(row_count, 256);
    for (int row = row_count - count; row < row_count; ++row) some.add_row(batch.rows[row]);
    EXPECT_TRUE(std::ranges::equal(backend->forward(some), std::span(together).last(5UL * count)))
        << count;
  }
}

}  // namespace
}  // namespace roomsmith
