// Searches over cells that share a side. They are pure geometry: each game decides where a player
// can walk.
#pragma once

#include <vector>

#include "core/grid/grid.h"

namespace roomsmith {

constexpr int unreached = -1;

// Steps from the nearest source over open cells, or `unreached`.
Grid<int> grid_distances(const Mask& open, const std::vector<Cell>& sources);

// The connected groups of set cells, in reading order of their first cell.
std::vector<std::vector<Cell>> connected_groups(const Mask& members);

// Whether the open cells beside `cell` stay connected around it, so that blocking it cuts nothing
// off.
bool can_walk_around(const Mask& open, Cell cell);

// The smallest rectangle that holds all the cells. It is empty if there are none.
CellRect box_around(const std::vector<Cell>& cells);

int open_neighbors(const Mask& open, Cell cell);

}  // namespace roomsmith
