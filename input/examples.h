#pragma once

#include <vector>

#include "generator/settings.h"
#include "input/config.h"
#include "input/room_files.h"

namespace roomsmith {

struct Examples {
  std::vector<Room> rooms;
  std::vector<LabeledRoom> from_files;  // as they were read; the rest are built in
  int repeated = 0;
};

// The rooms of pool.existing, under the config's tiles.
std::vector<Room> read_existing(const Config& config);

// The rooms of wfc.examples, under the config's tiles. The built-in ones are drawn in roles, and
// take whichever tile of the game has that role.
Examples read_examples(const Config& config, const GeneratorSettings& settings);

// Whether `check` would call this example faulty. A side view that marks no start or goal, and gets
// none from the config's `input`, cannot be judged, and is not.
bool is_faulty_example(LabeledRoom example, const Config& config);

}  // namespace roomsmith
