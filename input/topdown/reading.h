#pragma once

#include "input/game_reading.h"

namespace roomsmith::topdown {

extern const GameReading reading;

}  // namespace roomsmith::topdown
