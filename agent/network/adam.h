#pragma once

#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace roomsmith {

// Adam (Kingma and Ba, 2015), after clipping the gradient's length.
class Adam {
 public:
  struct State {
    std::vector<float> means;
    std::vector<float> squares;
    double mean_bias = 1;
    double square_bias = 1;
  };

  explicit Adam(size_t parameters)
      : state{std::vector<float>(parameters), std::vector<float>(parameters)} {}

  State state;

  void step(std::span<float> parameters, std::span<const float> gradient, float learning_rate) {
    constexpr float mean_decay = 0.9F;
    constexpr float square_decay = 0.999F;
    constexpr float longest_gradient = 1;
    // Keeps the averages of an idle weight from decaying into slow, subnormal numbers.
    constexpr float tiny = 1e-20F;
    // Uses 16 separate sums, so that the compiler can vectorize the loop.
    std::array<float, 16> squares{};
    const size_t in_blocks = gradient.size() / squares.size() * squares.size();
    for (size_t first = 0; first < in_blocks; first += squares.size()) {
      for (size_t i = 0; i < squares.size(); ++i)
        squares[i] += gradient[first + i] * gradient[first + i];
    }
    float length_squared = std::accumulate(squares.begin(), squares.end(), 0.0F);
    for (const float slope : gradient.subspan(in_blocks)) length_squared += slope * slope;
    const float clip = longest_gradient / std::max(longest_gradient, std::sqrt(length_squared));
    state.mean_bias *= mean_decay;
    state.square_bias *= square_decay;
    const auto rate = static_cast<float>(learning_rate * std::sqrt(1 - state.square_bias) /
                                         (1 - state.mean_bias));
    for (size_t i = 0; i < parameters.size(); ++i) {
      const float slope = gradient[i] * clip;
      state.means[i] = mean_decay * state.means[i] + (1 - mean_decay) * slope + tiny;
      state.squares[i] =
          square_decay * state.squares[i] + (1 - square_decay) * slope * slope + tiny;
      parameters[i] -= rate * state.means[i] / (std::sqrt(state.squares[i]) + 1e-6F);
    }
  }
};

}  // namespace roomsmith
