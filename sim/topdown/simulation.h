#pragma once

#include "sim/game_simulation.h"

namespace roomsmith::topdown {

extern const GameSimulation simulation;

}  // namespace roomsmith::topdown
