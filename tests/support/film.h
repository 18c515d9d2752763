#pragma once

#include <string>

#include "tests/support/scenes.h"

namespace roomsmith::test {

// Returns a picture of the start and of each move (n, e, s, w, or . to wait), until the game ends.
// Each is headed by its move and the player's health. `*` is a shot, and `!` an enemy that winds
// up.
std::vector<Rows> film(const Room& room, const std::string& moves, Seed seed = 0);

// Lays the pictures out next to each other, and starts a new band when a line is full.
std::string side_by_side(const std::vector<Rows>& pictures);

}  // namespace roomsmith::test
