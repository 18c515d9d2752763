// What any layout needs once its rooms, doors and locks are chosen.
#pragma once

#include "dungeon/dungeon.h"

namespace roomsmith {

// Returns the number of doors from `first` to each slot, or -1 where a locked door is in the way.
std::vector<int> depths_from(const DungeonLayout& layout, int first);

// Gives the rooms behind each lock a zone, numbered by depth. `locks` are indexes of links.
void number_zones(DungeonLayout& layout, std::vector<size_t> locks);

// Moves the layout to 0,0, measures it and colors its locks. The boss's door takes the first color,
// the other locks on the way to it take the rest in turn, and the locks off the way stay plain. The
// slots must have their depths.
void finish_layout(DungeonLayout& layout, const DungeonSettings& settings);

// Returns the indexes of the links along a shortest way from the start to the boss, in order.
std::vector<size_t> way_to_boss(const DungeonLayout& layout);

double wanted_difficulty(const DungeonLayout& layout, const DungeonSlot& slot,
                         const DungeonSettings& settings);

}  // namespace roomsmith
