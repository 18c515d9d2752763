// Checks the clauses of the guarantee that do not depend on the player's resources.
#pragma once

#include <vector>

#include "sim/proof.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

std::vector<Fault> layout_faults(const Room& room, const Level& level, SearchBudget& budget);

// "the north door at 8,0", "the start at 3,4", "the coin at 1,1".
std::string describe(const Room& room, const Level& level, Cell cell);

}  // namespace roomsmith::topdown
