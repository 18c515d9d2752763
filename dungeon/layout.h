#pragma once

#include "core/random.h"
#include "dungeon/dungeon.h"

namespace roomsmith {

// Makes a random layout with no plan. The boss's room is farther from the start than any other, and
// like the treasure rooms it has one door. There are fewer loops, treasure rooms or locks than
// requested only when the rooms cannot hold them.
DungeonLayout draw_layout(const DungeonSettings& settings, Seed seed);

}  // namespace roomsmith
