// The changes that make a room right for its place in a dungeon.
#pragma once

#include "dungeon/keys.h"

namespace roomsmith {

// Takes out what does not belong at this place: any start tile, the enemies and hazards of the
// first room, and the enemies that make way for the boss.
void clear_for_slot(DungeonRoom& placed_room, const DungeonSlot& slot,
                    const DungeonSettings& settings);

// Adds the start, the boss or some loot, if the place calls for it and the room has none. Returns
// false when there is no floor for it.
bool furnish_for_slot(DungeonRoom& placed_room, const DungeonSlot& slot,
                      const std::vector<KeyResource>& keys, const DungeonSettings& settings);

}  // namespace roomsmith
