#pragma once

#include "generator/game_generation.h"

namespace roomsmith::platformer {

extern const GameGeneration generation;

}  // namespace roomsmith::platformer
