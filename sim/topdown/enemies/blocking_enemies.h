#pragma once

#include <vector>

#include "core/room.h"

namespace roomsmith::topdown {

// Finds the hostile enemies that block their tile permanently: they never leave it, and they either
// cannot be killed or kill any attacker by touch. `counts` is the number of each tile in the room.
std::vector<Cell> find_blocking_enemies(const Room& room, const std::vector<int>& counts);

}  // namespace roomsmith::topdown
