// Finds the edges of a jump graph by playing every maneuver from every node. So each move that the
// game's step knows is in the graph, with no second model of it.
#pragma once

#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {

// The graph must have its nodes.
void add_played_jumps(const JumpGraph& graph, std::vector<JumpGraph::Edge>& hops);

}  // namespace roomsmith::platformer
