// Walks over a MoveGraph that take no notice of what the tiles do, teleporters included.
#pragma once

#include <optional>
#include <vector>

#include "core/grid/grid_search.h"
#include "sim/topdown/moves/move_graph.h"

namespace roomsmith::topdown {

// The moves from the nearest source to each cell over `open` cells, or `unreached`.
Grid<int> walking_distances(const MoveGraph& graph, const Mask& open,
                            const std::vector<Cell>& sources);

// The cell before this one on a shortest walk. Its distance in `steps` must be above 0.
Cell step_back(const MoveGraph& graph, const Grid<int>& steps, Cell cell);

// The groups of open cells that are joined by moves that can be undone, in reading order of their
// first cell. Within one, a player can walk from anywhere to anywhere.
std::vector<std::vector<Cell>> two_way_regions(const MoveGraph& graph, const Mask& open);

// The cell that a move leads to, if one move leads back again. It needs no graph, for a room that
// is being changed.
std::optional<Cell> two_way_target(const Room& room, Cell from, Move move);

}  // namespace roomsmith::topdown
