// Runs an enemy's AI for one turn.
//
// A machine follows transitions until none holds, entering no state twice, and then does its
// state's action. A tree is ticked from its root. A selector tries its children afresh each turn,
// so an earlier one interrupts a later; a sequence goes on from where it was.
#pragma once

#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

void think(const CombatLevel& level, CombatState& world, int enemy, StepEvents& events);

}  // namespace roomsmith::topdown
