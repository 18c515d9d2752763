#pragma once

#include "agent/game_play.h"

namespace roomsmith::platformer {

extern const GamePlay play;

}  // namespace roomsmith::platformer
