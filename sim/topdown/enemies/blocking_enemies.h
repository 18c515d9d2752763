#pragma once

#include <vector>

#include "core/room.h"
#include "core/tiles/enemy.h"

namespace roomsmith::topdown {

// Whether the enemy can ever move or vanish before it is attacked.
bool can_leave_its_tile(const EnemyDefinition& kind);
bool kills_at_a_touch(const EnemyDefinition& kind, const TileSet& tiles);

// Finds the hostile enemies that block their tile permanently: they never leave it, and they either
// cannot be killed or kill by touch a player who cannot shoot. `counts` is the number of each tile
// in the room.
std::vector<Cell> find_blocking_enemies(const Room& room, const std::vector<int>& counts);

}  // namespace roomsmith::topdown
