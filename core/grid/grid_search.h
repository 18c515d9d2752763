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
template <class IsOpen>
bool can_walk_around(Cell cell, IsOpen is_open) {
  const auto is_open_at = [&](size_t i) { return is_open(cell + ring_of_eight[i % 8]); };
  int arcs = 0;
  for (size_t i = 0; i < 8; i += 2) {
    if (is_open_at(i) && !(is_open_at(i + 1) && is_open_at(i + 2))) ++arcs;
  }
  return arcs <= 1;
}
bool can_walk_around(const Mask& open, Cell cell);

// The smallest rectangle that holds all the cells. It is empty if there are none.
CellRect box_around(const std::vector<Cell>& cells);

int open_neighbors(const Mask& open, Cell cell);

}  // namespace roomsmith
