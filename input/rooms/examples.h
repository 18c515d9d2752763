#pragma once

#include <vector>

#include "generator/settings.h"
#include "input/config/config.h"
#include "input/rooms/room_files.h"

namespace roomsmith {

struct WfcExamples {
  std::vector<Room> rooms;
  std::vector<RoomWithSourceLabel>
      from_files;  // the rooms that are not built in, as they were read
  int repeated = 0;
};

// Reads the rooms of pool.existing, and converts them to the config's tile set. A kind's config
// passes over the rooms of other kinds.
std::vector<Room> read_existing(const Config& config);

// Reads the rooms of wfc.examples, and converts them to the config's tile set. Built-in examples
// give only a role for each cell, and use the game's tile for that role.
WfcExamples read_examples(const Config& config, const GeneratorSettings& settings);

// Whether `check` would call this example faulty. An example that lacks a start or a goal that its
// game needs cannot be checked, and counts as not faulty.
bool is_faulty_example(RoomWithSourceLabel example, const Config& config);

}  // namespace roomsmith
