#pragma once

#include "agent/game_players.h"

namespace roomsmith::topdown {

extern const GamePlayers play;

}  // namespace roomsmith::topdown
