// Finds the edges of a jump graph by playing every maneuver from every node, through the game's own
// step. Only the steps along a ladder and down a wall are added without being played.
#pragma once

#include "sim/platformer/routes/jump_graph.h"

namespace roomsmith::platformer {

// The graph must have its nodes.
void add_played_jumps(const JumpGraph& graph, std::vector<JumpGraph::Edge>& hops);

}  // namespace roomsmith::platformer
