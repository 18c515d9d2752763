// Runs an enemy's AI for one turn.
//
// A state machine follows transitions until none applies, entering no state twice, and then
// performs its state's action. A behavior tree is ticked from its root. A selector tries its
// children from the first on each turn, so an earlier child can interrupt a later one. A sequence
// resumes where it left off.
#pragma once

#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

void think(const CombatLevel& level, CombatState& world, int enemy, StepEvents& events);

}  // namespace roomsmith::topdown
