// The geometry of cells that share a side. Where a player can walk is for each game to say.
#pragma once

#include <vector>

#include "core/grid/grid.h"

namespace roomsmith {

constexpr int unreached = -1;

// Steps from the nearest source over open cells, or `unreached`.
Grid<int> grid_distances(const Mask& open, const std::vector<Cell>& sources);

// The connected groups of set cells, in reading order of their first cell.
std::vector<std::vector<Cell>> connected_groups(const Mask& members);

// Whether the open cells beside `cell` stay joined around it, so that blocking it cuts nothing.
bool can_walk_around(const Mask& open, Cell cell);

int open_neighbors(const Mask& open, Cell cell);

}  // namespace roomsmith
