#pragma once

#include "sim/game_simulation.h"

namespace roomsmith::platformer {

extern const GameRuleFunctions simulation;

}  // namespace roomsmith::platformer
