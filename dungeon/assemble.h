#pragma once

#include "dungeon/shortage.h"

namespace roomsmith {

// Builds a proved dungeon from a pool of rooms, by the settings' plan if they have one. Throws an
// error that names the cause when no layout can be filled.
Dungeon assemble_dungeon(UsableRooms& usable_rooms, Seed seed);

// The layout that `assemble_dungeon` tries first when there is no plan.
DungeonLayout first_layout(const DungeonSettings& settings, Seed seed);

// If there is no dungeon, then either slots were left unfilled or the proof had an objection.
struct FilledLayout {
  std::optional<Dungeon> dungeon;
  UnfilledDungeonSlots shortage;
  std::string objection;
};

// Chooses a room for each slot, adds the keys and proves the result.
FilledLayout fill_layout(const DungeonLayout& layout, UsableRooms& usable_rooms, Seed seed);

// Throws the error that says why a layout gave no dungeon.
[[noreturn]] void refuse_dungeon(const FilledLayout& failure, const UsableRooms& usable_rooms);

}  // namespace roomsmith
