#pragma once

#include "dungeon/dungeon.h"

namespace roomsmith {

// Returns why the dungeon as a whole is not proved, or an empty string. It checks the tiles of the
// finished rooms.
std::string why_unproved(const Dungeon& dungeon, const DungeonSettings& settings);

}  // namespace roomsmith
