#include "agent/agent.h"

#include <algorithm>
#include <cmath>

#include "agent/network/backend.h"

namespace roomsmith {

namespace {

using HeadValues = std::array<float, most_actions>;

// This is for a head that is too wide for the kernel.
HeadValues probabilities_of_many(std::span<const float> preferences) {
  HeadValues probabilities{};
  const float best = std::ranges::max(preferences);
  float sum = 0;
  for (size_t i = 0; i < preferences.size(); ++i)
    sum += probabilities[i] = std::exp(preferences[i] - best);
  for (float& probability : probabilities) probability /= sum;
  return probabilities;
}

HeadValues probabilities_of(std::span<const float> preferences, int actions) {
  if (actions > widest_head) return probabilities_of_many(preferences.first(actions));
  std::array<float, widest_head> padded{};
  // Reading past this head into the next outputs is faster than copying first and then loading the
  // copy.
  if (preferences.size() < padded.size()) std::ranges::copy(preferences, padded.begin());
  HeadValues probabilities;
  best_kernels().softmax(preferences.size() < padded.size() ? padded.data() : preferences.data(),
                         actions, probabilities.data());
  return probabilities;
}

}  // namespace

void softmax(std::span<const float> preferences, std::span<const int> heads, float* probabilities) {
  for (const int actions : heads) {
    probabilities =
        std::copy_n(probabilities_of(preferences, actions).begin(), actions, probabilities);
    preferences = preferences.subspan(actions);
  }
}

SampledAction sample_action(std::span<const float> preferences, std::span<const int> heads,
                            Random& random) {
  SampledAction choice;
  for (size_t head = 0; head < heads.size(); preferences = preferences.subspan(heads[head++])) {
    const HeadValues probabilities = probabilities_of(preferences, heads[head]);
    float left = random.unit();
    int action = 0;
    for (int i = 0; i + 1 < heads[head]; ++i) action += (left -= probabilities[i]) >= 0 ? 1 : 0;
    choice.action[head] = static_cast<uint8_t>(action);
    choice.probability *= probabilities[action];
  }
  return choice;
}

}  // namespace roomsmith
