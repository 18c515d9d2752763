#pragma once

#include "input/game_reading.h"

namespace roomsmith::platformer {

extern const GameReading reading;

}  // namespace roomsmith::platformer
