#pragma once

#include "generator/game_generation.h"

namespace roomsmith::topdown {

extern const GameGeneration generation;

}  // namespace roomsmith::topdown
