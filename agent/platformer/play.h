#pragma once

#include "agent/game_players.h"

namespace roomsmith::platformer {

extern const GamePlayers play;

}  // namespace roomsmith::platformer
