#pragma once

#include "generator/canvas.h"

namespace roomsmith::topdown {

// With room.purposeful, this takes out of a furnished room what is there for no reason: hazards and
// rocks that offer no shortcut and guard nothing, keys that have no lock, and empty dead ends.
void remove_the_pointless(RoomCanvas& canvas);

}  // namespace roomsmith::topdown
