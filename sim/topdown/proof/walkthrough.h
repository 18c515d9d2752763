#pragma once

#include <span>
#include <vector>

#include "sim/topdown/proof/region_graph.h"

namespace roomsmith::topdown {

// Spells crossings out as moves. Before stepping onto each of the `gates`, the player takes all
// that settling takes.
std::vector<Move> walk_through(const RegionGraph& regions, State state,
                               std::span<const CellIndex> gates);

}  // namespace roomsmith::topdown
