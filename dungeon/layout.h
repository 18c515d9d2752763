#pragma once

#include "core/random.h"
#include "dungeon/dungeon.h"

namespace roomsmith {

// The boss is alone the farthest from the start, and like the treasure rooms has one door. There
// are fewer loops, treasure rooms or locks than asked for only where the rooms cannot hold them.
DungeonLayout draw_layout(const DungeonSettings& settings, Seed seed);

double wanted_difficulty(const DungeonLayout& layout, const RoomSlot& slot,
                         const DungeonSettings& settings);

}  // namespace roomsmith
