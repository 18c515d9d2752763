// Searches over a MoveGraph that ignore all tile effects, including teleporters.
#pragma once

#include <optional>
#include <vector>

#include "core/grid/grid_search.h"
#include "sim/topdown/moves/move_graph.h"

namespace roomsmith::topdown {

// The moves from the nearest source to each cell over `open` cells, or `unreached`.
Grid<int> walking_distances(const MoveGraph& graph, const Mask& open,
                            const std::vector<Cell>& sources);

// Returns the groups of open cells that are connected by reversible moves, in reading order of
// their first cell. Within a group, a player can walk from any cell to any other.
std::vector<std::vector<Cell>> two_way_regions(const MoveGraph& graph, const Mask& open);

// Returns the cell that a move leads to, if the opposite move leads back. It needs no MoveGraph, so
// it suits a room that is being edited.
std::optional<Cell> two_way_target(const Room& room, Cell from, Move move);

}  // namespace roomsmith::topdown
