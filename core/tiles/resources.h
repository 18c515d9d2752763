#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/limits.h"

namespace roomsmith {

// Something that the player has an amount of, such as health or keys.
struct Resource {
  std::string name;
  int start = 0;
  int cap = 0;
  int drain = 0;        // lost on every step
  bool vital = false;   // the player dies at zero
  bool points = false;  // players want it for its own sake

  friend bool operator==(const Resource&, const Resource&) = default;
};

// An amount of each resource, in the order of TileSet::resources.
using ResourceAmounts = std::array<int16_t, limits::max_resources>;

}  // namespace roomsmith
