#pragma once

#include <vector>

#include "generator/settings.h"
#include "input/config/config.h"
#include "input/rooms/room_files.h"

namespace roomsmith {

struct WfcExamples {
  std::vector<Room> rooms;
  std::vector<LabeledRoom> from_files;  // as they were read; the rest are built in
  int repeated = 0;
};

// The rooms of pool.existing, under the config's tiles.
std::vector<Room> read_existing(const Config& config);

// The rooms of wfc.examples, under the config's tiles. The built-in ones are drawn in roles, and
// take whichever tile of the game has that role.
WfcExamples read_examples(const Config& config, const GeneratorSettings& settings);

// Whether `check` would call this example faulty. One that lacks a start or goal that its game
// needs cannot be judged, and counts as sound.
bool is_faulty_example(LabeledRoom example, const Config& config);

}  // namespace roomsmith
