#pragma once

#include <vector>

#include "core/room.h"

namespace roomsmith::topdown {

// The hostile enemies that block their tile for good: they never leave it, and either cannot be
// killed or kill with a touch whoever tries. `counts` has the room's number of each tile.
std::vector<Cell> find_blocking_enemies(const Room& room, const std::vector<int>& counts);

}  // namespace roomsmith::topdown
