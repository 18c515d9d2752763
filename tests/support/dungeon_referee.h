#pragma once

#include <string>

#include "input/json_node.h"

namespace roomsmith::test {

// What is wrong with a dungeon.json in the default legend, or empty. It shares no code with
// dungeon/: it walks the tiles of the whole map, and plays a spendthrift under every set of locks.
std::string dungeon_objection(const JsonNode& dungeon);

// So many dungeons of 8 to 30 rooms, from one pool. Returns the seconds that the slowest took.
double expect_sound_dungeons(int count, const std::vector<std::string>& run_settings);

}  // namespace roomsmith::test
