#include "agent/training.h"

#include "agent/arena.h"

namespace roomsmith {

Agent untrained_agent(const TrainSettings& settings) {
  const Interface interface = interface_of(settings.game);
  std::vector<int> widths{interface.inputs};
  widths.insert(widths.end(), settings.hidden.begin(), settings.hidden.end());
  widths.push_back(interface.actions() + 1);
  return {settings.game, std::string(interface.observation), "none", 0,
          Network::random(widths, derive(settings.seed, "network"))};
}

}  // namespace roomsmith
