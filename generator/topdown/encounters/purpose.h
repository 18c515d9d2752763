#pragma once

#include "generator/canvas.h"

namespace roomsmith::topdown {

// With room.purposeful, this takes out of a furnished room what is there for no reason: hazards and
// rocks that offer no shortcut and guard nothing, keys that have no lock, and empty dead ends.
void remove_the_pointless(RoomCanvas& canvas);

// Walls up each dead end that holds nothing, back to where its passage forks.
void fill_empty_dead_ends(RoomCanvas& canvas);

}  // namespace roomsmith::topdown
