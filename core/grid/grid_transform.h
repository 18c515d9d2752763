#pragma once

#include <array>
#include <span>

#include "core/grid/grid.h"
#include "core/tiles/tiles.h"

namespace roomsmith {

// One of the eight reflections and rotations of a rectangle.
struct GridTransform {
  bool flip_x = false;
  bool flip_y = false;
  bool transposed = false;

  friend bool operator==(GridTransform, GridTransform) = default;
};

constexpr std::array<GridTransform, 8> all_grid_transforms{{{false, false, false},
                                                            {true, false, false},
                                                            {false, true, false},
                                                            {true, true, false},
                                                            {false, false, true},
                                                            {true, false, true},
                                                            {false, true, true},
                                                            {true, true, true}}};

// Returns the transforms under which the rules of the tiles' game stay the same.
inline std::span<const GridTransform> symmetries_of(const TileSet& tiles) {
  return std::span(all_grid_transforms).first(tiles.game().symmetries);
}

template <class T>
Grid<T> transformed(const Grid<T>& grid, GridTransform turn) {
  const Size size = grid.size();
  Grid<T> image(turn.transposed ? Size{size.height, size.width} : size);
  for (const Cell cell : grid.cells()) {
    const int x = turn.flip_x ? size.width - 1 - cell.x : cell.x;
    const int y = turn.flip_y ? size.height - 1 - cell.y : cell.y;
    image[turn.transposed ? Cell{y, x} : Cell{x, y}] = grid[cell];
  }
  return image;
}

}  // namespace roomsmith
