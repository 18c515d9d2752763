#pragma once

#include "dungeon/dungeon.h"

namespace roomsmith {

// Why the dungeon is not proved as a whole, or empty. It goes by the finished rooms' tiles.
std::string objection_to(const Dungeon& dungeon, const DungeonSettings& settings);

}  // namespace roomsmith
