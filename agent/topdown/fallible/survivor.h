// A player who wants only to get out alive. They know the way, go for food when they would starve
// before its end, and look a few turns ahead to see what the enemies will do. They do not know how
// the dice will fall.
#pragma once

#include "agent/trouble.h"
#include "sim/topdown/combat_level.h"

namespace roomsmith::topdown {

// The level must have no mechanics, and exits that are free.
SurvivalTry play_to_survive(const CombatLevel& level, int entrance, int strength, Seed seed);

}  // namespace roomsmith::topdown
