#pragma once

#include <array>

#include <span>
#include "core/grid.h"
#include "core/tiles.h"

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

// Those that leave a game as it is: a side view has an up.
inline std::span<const Turn> turns_of(const TileSet& tiles) {
  return std::span(all_turns).first(tiles.physics() ? 2 : all_turns.size());
}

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
