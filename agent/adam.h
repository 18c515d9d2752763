#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace roomsmith {

// Adam (Kingma and Ba, 2015), after clipping the gradient's length.
class Adam {
 public:
  explicit Adam(size_t parameters) : means_(parameters), squares_(parameters) {}

  void step(std::span<float> parameters, std::span<const float> gradient, float learning_rate) {
    constexpr float mean_decay = 0.9F;
    constexpr float square_decay = 0.999F;
    constexpr float longest_gradient = 1;
    // Keeps the averages of an idle weight from decaying into slow, subnormal numbers.
    constexpr float tiny = 1e-20F;
    float length_squared = 0;
    for (const float slope : gradient) length_squared += slope * slope;
    const float clip = longest_gradient / std::max(longest_gradient, std::sqrt(length_squared));
    mean_bias_ *= mean_decay;
    square_bias_ *= square_decay;
    const auto rate =
        static_cast<float>(learning_rate * std::sqrt(1 - square_bias_) / (1 - mean_bias_));
    for (size_t i = 0; i < parameters.size(); ++i) {
      const float slope = gradient[i] * clip;
      means_[i] = mean_decay * means_[i] + (1 - mean_decay) * slope + tiny;
      squares_[i] = square_decay * squares_[i] + (1 - square_decay) * slope * slope + tiny;
      parameters[i] -= rate * means_[i] / (std::sqrt(squares_[i]) + 1e-6F);
    }
  }

 private:
  std::vector<float> means_;
  std::vector<float> squares_;
  double mean_bias_ = 1;
  double square_bias_ = 1;
};

}  // namespace roomsmith
