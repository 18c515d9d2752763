#pragma once

#include "input/game_readers.h"

namespace roomsmith::topdown {

extern const GameReaders reading;

}  // namespace roomsmith::topdown
