#pragma once

#include "agent/game_play.h"

namespace roomsmith::topdown {

extern const GamePlay play;

}  // namespace roomsmith::topdown
