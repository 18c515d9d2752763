// Checks the clauses of the guarantee that do not depend on the player's resources.
#pragma once

#include <functional>
#include <vector>

#include "sim/topdown/proof/fault_list.h"

namespace roomsmith::topdown {

// Says for each door whether it can be reached at no cost from a start tile or another door.
// `spots` is the cell where the player enters, or all the cells of a door that has no such cell.
// `own_door` is that door, or `no_door` for a start tile.
using FreeReachFunction =
    std::function<std::vector<bool>(const std::vector<CellIndex>& spots, int own_door)>;

// The FreeReachFunction for a level without mechanics.
FreeReachFunction free_reach_by_walking(const Level& level, SearchBudget& budget);

// Without `free_reach`, the ways between the doors are not checked.
std::vector<Fault> layout_faults(const Room& room, const Level& level,
                                 const FreeReachFunction& free_reach);

}  // namespace roomsmith::topdown
