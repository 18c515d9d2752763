#pragma once

#include <vector>

#include "generator/settings.h"
#include "input/config.h"

namespace roomsmith {

struct Examples {
  std::vector<Room> rooms;
  int from_files = 0;  // the rest are built in
  int repeated = 0;
  int faulty = 0;
};

// The rooms of pool.existing, under the config's tiles.
std::vector<Room> read_existing(const Config& config);

// The rooms of wfc.examples, under the config's tiles. The built-in ones are drawn in roles, and
// take whichever tile of the game has that role.
Examples read_examples(const Config& config, const GeneratorSettings& settings);

}  // namespace roomsmith
