#pragma once

#include <array>

#include "core/grid.h"

namespace roomsmith {

// One of the eight mirrors and turns of a rectangle.
struct Turn {
  bool flip_x = false;
  bool flip_y = false;
  bool transposed = false;
};

constexpr std::array<Turn, 8> all_turns{{{false, false, false},
                                         {true, false, false},
                                         {false, true, false},
                                         {true, true, false},
                                         {false, false, true},
                                         {true, false, true},
                                         {false, true, true},
                                         {true, true, true}}};

template <class T>
Grid<T> turned(const Grid<T>& grid, Turn turn) {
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
