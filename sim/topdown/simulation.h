#pragma once

#include "sim/game_simulation.h"

namespace roomsmith::topdown {

extern const GameRuleFunctions simulation;

}  // namespace roomsmith::topdown
