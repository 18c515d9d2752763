#pragma once

#include <string>

#include "input/json_node.h"

namespace roomsmith::test {

// Returns what is wrong with a dungeon.json in the default glyphs, or an empty string. It shares no
// code with dungeon/. It walks the tiles of the whole map and, for every set of opened locks,
// checks that a player who wastes keys cannot run out.
std::string dungeon_objection(const JsonNode& dungeon);

// Assembles `count` dungeons of 8 to 30 rooms from one pool, and expects each to be sound. Returns
// the seconds that the slowest took.
double expect_sound_dungeons(int count, const std::vector<std::string>& run_settings);

}  // namespace roomsmith::test
