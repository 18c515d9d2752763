#pragma once

#include "input/game_readers.h"

namespace roomsmith::platformer {

extern const GameReaders reading;

}  // namespace roomsmith::platformer
