// Runs an enemy's mind for one turn.
//
// A machine follows transitions until none holds, entering no state twice, and then does its
// state's deed. A tree is ticked from its root. A selector tries its children afresh each turn, so
// an earlier one interrupts a later; a sequence goes on from where it was.
#pragma once

#include "sim/topdown/world.h"

namespace roomsmith::topdown {

void think(const Field& field, World& world, int enemy, Events& events);

}  // namespace roomsmith::topdown
