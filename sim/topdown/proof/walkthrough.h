#pragma once

#include <span>
#include <vector>

#include "sim/topdown/regions/region_graph.h"

namespace roomsmith::topdown {

// Expands a list of crossings into single moves. Before stepping onto each of the `gates`, the
// player collects the pickups that `RegionGraph::settle` would take.
std::vector<Move> walk_through(const RegionGraph& regions, State state,
                               std::span<const CellIndex> gates);

}  // namespace roomsmith::topdown
