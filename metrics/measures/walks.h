// Measures of walking distance. They take every price as paid, and leave out enemies, teleporters
// and mechanics. In a side view they ignore gravity too.
#pragma once

#include "sim/game_rule_functions.h"

namespace roomsmith {

// The steps between the two interior cells that are the farthest walk apart. In a very large room
// it may be a little too low.
int longest_shortest_path(const Room& room, const WalkSearch& search);

// The fewest steps from a tile of one kind to a tile of the other, or 0 if there is no such walk.
// If the kinds are the same, tiles that touch count as one, as those of a wide door do.
int walking_distance_between(const Room& room, Tile from, Tile to);

}  // namespace roomsmith
