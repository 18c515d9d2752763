#include "generator/topdown/shapes.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

std::vector<Cell> cells_of(CellRect box) {
  std::vector<Cell> cells;
  for (const Cell cell : box) cells.push_back(cell);
  return cells;
}

CellRect centered(int width, int height) { return {{-width / 2, -height / 2}, width, height}; }

// Two overlapping blocks: rounder than one, and tidier than a random walk.
std::vector<Cell> clump(int reach, Random& random) {
  const int width = random.between(3, std::max(3, reach));
  const int height = random.between(3, std::max(3, reach - 1));
  const CellRect wide = centered(width, height - 2);
  const CellRect tall = centered(width - 2, height);
  std::vector<Cell> cells = cells_of(centered(width, height));
  std::erase_if(cells, [&](Cell cell) { return !wide.contains(cell) && !tall.contains(cell); });
  return cells;
}

std::vector<Cell> corner(int reach, Random& random) {
  std::vector<Cell> cells = cells_of({{0, 0}, random.between(2, reach), 1});
  for (const Cell cell : CellRect{{0, 1}, 1, random.between(1, reach / 2)}) cells.push_back(cell);
  return cells;
}

// A ring with one opening, and sometimes a second one opposite it.
std::vector<Cell> enclosure(int reach, Random& random) {
  const int width = 2 * random.between(1, reach / 2) + 1;
  const int height = 2 * random.between(1, std::max(1, reach / 2)) + 1;
  const CellRect outside = centered(width, height);
  const bool through = width > 3 && random.percent(40);
  std::vector<Cell> cells = cells_of(outside);
  std::erase_if(cells, [&](Cell cell) {
    return outside.inset(1).contains(cell) || (cell.x == 0 && (cell.y > 0 || through));
  });
  return cells;
}

std::vector<Cell> pillars(int reach, Random& random) {
  const int columns = random.between(2, reach / 2 + 1);
  const int rows = random.between(1, 2);
  std::vector<Cell> cells;
  for (const Cell cell : CellRect{{0, 0}, columns, rows}) {
    cells.push_back(cell * 2 - Cell{columns - 1, rows - 1});
  }
  return cells;
}

std::vector<Cell> upright(ObstacleShape shape, int reach, Random& random) {
  switch (shape) {
    case ObstacleShape::single:
      break;
    case ObstacleShape::clump:
      return clump(reach, random);
    case ObstacleShape::line:
      return cells_of(centered(random.between(3, reach + 1), 1));
    case ObstacleShape::block: {
      const int width = random.between(2, reach - 1);
      return cells_of(centered(width, random.between(2, std::max(2, reach / 2))));
    }
    case ObstacleShape::corner:
      return corner(reach, random);
    case ObstacleShape::enclosure:
      return enclosure(reach, random);
    case ObstacleShape::pillars:
      return pillars(reach, random);
  }
  return {{0, 0}};
}

}  // namespace

std::vector<Cell> draw_shape(ObstacleShape shape, Size space, Random& random) {
  const int reach = std::clamp((space.width + space.height) / 4, 3, 9);
  std::vector<Cell> cells = upright(shape, reach, random);
  // Shapes more often lie along the room's longer side.
  const bool transposed = random.below(space.width + space.height) < space.height;
  const int flip_x = random.one_in(2) ? 1 : -1;
  const int flip_y = random.one_in(2) ? 1 : -1;
  for (Cell& cell : cells) {
    cell = {cell.x * flip_x, cell.y * flip_y};
    if (transposed) cell = {cell.y, cell.x};
  }
  return cells;
}

}  // namespace roomsmith::topdown
