// What playtests need to know about a room with mechanics. Each search has a small budget, and
// gives a rougher answer when that runs out.
#pragma once

#include "sim/puzzle_measures.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// It is exact for items, and hopeful for other cells.
Mask cells_within_reach(const Room& room, const Level& level);

// The fewest moves that finish the room from each entrance, or 0 where none are found.
std::vector<int> solution_lengths(const Room& room, const Level& level);

// `lengths` are the room's `solution_lengths`.
PuzzleMeasures measure_puzzle(const Room& room, const Level& level,
                              const std::vector<int>& lengths);

}  // namespace roomsmith::topdown
