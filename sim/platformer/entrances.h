// Where a player begins who comes in by a door in the room's edge.
//
//     ###DD#####     At the top they fall in. At a side they stand in the doorway. At the bottom
//     #........#     they hold the ladder that leads out of the door, or have climbed out onto
//     D......H.#     the ground beside it. A door with no such place is only an exit.
//     #######D##
#pragma once

#include <optional>

#include "sim/platformer/level.h"

namespace roomsmith::platformer {

std::optional<Cell> entry_cell(const Level& level, const Door& door);

// Makes the doors of a level that has no start its entrances.
void add_entrances(Level& level);

}  // namespace roomsmith::platformer
