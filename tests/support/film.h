#pragma once

#include <string>

#include "tests/support/scenes.h"

namespace roomsmith::test {

// One picture for the start and for each move (n, e, s, w, or . to wait), until the game ends. Each
// is headed by its move and the player's health. `*` is a shot, and `!` an enemy that winds up.
std::vector<Rows> film(const Room& room, const std::string& moves, Seed seed = 0);

// The pictures next to each other, in bands.
std::string side_by_side(const std::vector<Rows>& pictures);

}  // namespace roomsmith::test
