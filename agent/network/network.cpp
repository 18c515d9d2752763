#include "agent/network/network.h"

#include <algorithm>
#include <cmath>

namespace roomsmith {

size_t Network::offset(int layer) const {
  size_t offset = 0;
  for (int i = 0; i < layer; ++i) offset += static_cast<size_t>(widths[i] + 1) * widths[i + 1];
  return offset;
}

Network Network::random(std::vector<int> widths, Seed seed) {
  // Observations are sparse: about this many inputs are set at once.
  constexpr int active_inputs = 48;
  Network network{std::move(widths), {}};
  Random random(seed);
  for (int layer = 0; layer < network.layers(); ++layer) {
    const int inputs = network.widths[layer];
    const int outputs = network.widths[layer + 1];
    const int fan_in = layer == 0 ? std::min(inputs, active_inputs) : inputs;
    const float gain = layer + 1 == network.layers() ? 0.02F : 1.0F;
    const float bound = gain * std::sqrt(6.0F / static_cast<float>(fan_in));
    for (int i = 0; i < inputs * outputs; ++i) {
      network.parameters.push_back(bound * (2 * random.unit() - 1));
    }
    network.parameters.insert(network.parameters.end(), outputs, 0.0F);
  }
  return network;
}

}  // namespace roomsmith
