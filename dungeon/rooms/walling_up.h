#pragma once

#include "core/doors.h"

namespace roomsmith {

// Turns a door into wall, and fills in the corridor that led only to it. The filling stops where
// the way widens or branches, and at any item, enemy or block, which gives the dead end a purpose.
void wall_up(Room& room, const Door& door);

}  // namespace roomsmith
