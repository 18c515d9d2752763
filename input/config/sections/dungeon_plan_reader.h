#pragma once

#include "dungeon/dungeon.h"
#include "input/json_node.h"

namespace roomsmith {

// Reads `dungeon.plan` for a dungeon with the settings' numbers of rooms and treasure rooms. The
// plan may name only these `kinds`, and any files.
DungeonPlan read_dungeon_plan(const JsonNode& node, const DungeonSettings& settings,
                              const std::vector<std::string>& kinds);

}  // namespace roomsmith
