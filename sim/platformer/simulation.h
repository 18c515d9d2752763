#pragma once

#include "sim/game_simulation.h"

namespace roomsmith::platformer {

extern const GameSimulation simulation;

}  // namespace roomsmith::platformer
