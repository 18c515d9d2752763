#include "agent/agent.h"

#include <algorithm>
#include <cmath>

namespace roomsmith {

void softmax(std::span<const float> preferences, std::span<const int> heads, float* probabilities) {
  // Keeps every probability, and its logarithm, a number.
  constexpr float least_gap = -30;
  for (const int actions : heads) {
    const float best = *std::max_element(preferences.begin(), preferences.begin() + actions);
    float total = 0;
    for (int i = 0; i < actions; ++i) {
      probabilities[i] = std::exp(std::max(least_gap, preferences[i] - best));
      total += probabilities[i];
    }
    for (int i = 0; i < actions; ++i) probabilities[i] /= total;
    preferences = preferences.subspan(actions);
    probabilities += actions;
  }
}

Choice sample_action(std::span<const float> preferences, std::span<const int> heads,
                     Random& random) {
  std::array<float, most_actions> probabilities{};
  softmax(preferences, heads, probabilities.data());
  Choice choice;
  int first = 0;
  for (size_t head = 0; head < heads.size(); first += heads[head++]) {
    float left = random.unit();
    int action = 0;
    while (action + 1 < heads[head] && left >= probabilities[first + action]) {
      left -= probabilities[first + action++];
    }
    choice.action[head] = static_cast<uint8_t>(action);
    choice.probability *= probabilities[first + action];
  }
  return choice;
}

}  // namespace roomsmith
