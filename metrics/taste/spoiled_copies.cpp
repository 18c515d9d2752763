#include "metrics/taste/spoiled_copies.h"

namespace roomsmith {
namespace {

std::vector<Cell> movable_cells(const Room& room, CellRect part) {
  std::vector<Cell> cells;
  for (const Cell cell : part) {
    if (room.role(cell) != TileRole::door && room.role(cell) != TileRole::start)
      cells.push_back(cell);
  }
  return cells;
}

Room with_cells_shuffled(const Room& room, const std::vector<Cell>& cells, Random& random) {
  std::vector<Cell> places = cells;
  random.shuffle(places);
  Room copy = room;
  for (size_t i = 0; i < cells.size(); ++i) copy.grid[places[i]] = room.grid[cells[i]];
  return copy;
}

CellRect half_of(CellRect part, Random& random) {
  const bool is_wide = part.width > part.height;
  int& length = is_wide ? part.width : part.height;
  (is_wide ? part.corner.x : part.corner.y) += random.between(0, length / 2);
  length -= length / 2;
  return part;
}

// The litter is made of the room's own tiles, or else of those of its wall.
Room with_litter(const Room& room, const std::vector<Cell>& cells, Random& random) {
  constexpr int percent_littered = 10;
  std::vector<Tile> litter;
  for (const Cell cell : cells) {
    if (!room.is_bare_floor(cell)) litter.push_back(room.grid[cell]);
  }
  if (litter.empty()) litter.push_back(room.grid[{0, 0}]);
  Room copy = room;
  for (const Cell cell : cells) {
    if (room.is_bare_floor(cell) && random.percent(percent_littered))
      copy.grid[cell] = random.pick(litter);
  }
  return copy;
}

}  // namespace

Room shuffled_copy(const Room& room, Random& random) {
  return with_cells_shuffled(room, movable_cells(room, room.interior()), random);
}

Room spoiled_copy(const Room& room, int number, Random& random) {
  constexpr int ways_to_spoil = 4;
  std::vector<Cell> cells = movable_cells(room, room.interior());
  switch (number % ways_to_spoil) {
    case 0:
      return shuffled_copy(room, random);
    case 1:
      return with_cells_shuffled(room, movable_cells(room, half_of(room.interior(), random)),
                                 random);
    case 2:
      random.shuffle(cells);
      cells.resize(cells.size() / 4);
      return with_cells_shuffled(room, cells, random);
    default:
      return with_litter(room, cells, random);
  }
}

}  // namespace roomsmith
