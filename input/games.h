#pragma once

#include "core/game.h"

namespace roomsmith {

// The first is the game of the preset `default`.
std::span<const Game> all_games();

// Returns null when no game has this name.
const Game* find_game(std::string_view name);

}  // namespace roomsmith
