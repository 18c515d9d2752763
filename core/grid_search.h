// Searches over the four compass steps of a grid.
#pragma once

#include <functional>
#include <vector>

#include "core/grid.h"

namespace roomsmith {

constexpr int unreached = -1;

// Steps from the nearest source over open cells, or `unreached`.
Grid<int> walking_distances(const Mask& open, const std::vector<Cell>& sources);

// The connected groups of set cells, in reading order of their first cell.
std::vector<std::vector<Cell>> connected_groups(const Mask& members);

constexpr int impassable = -1;

// A*: the cheapest path from a source to a goal, both ends included, or nothing. `cost` is the
// price of entering a cell, at least 1, or `impassable`. `estimate` never overstates what is left.
std::vector<Cell> cheapest_path(const Grid<int>& cost, const std::vector<Cell>& sources,
                                const std::function<bool(Cell)>& is_goal,
                                const std::function<int(Cell)>& estimate);

// Whether the open cells beside `cell` stay joined around it, so that blocking it cuts nothing.
bool can_walk_around(const Mask& open, Cell cell);

int open_neighbors(const Mask& open, Cell cell);

}  // namespace roomsmith
