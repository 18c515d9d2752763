#include "core/room.h"

#include "core/error.h"

namespace roomsmith {

std::vector<std::string> Room::rows() const {
  std::vector<std::string> rows(size().height);
  for (const Cell cell : cells()) rows[cell.y] += kind(cell).glyph;
  return rows;
}

std::vector<int> Room::tile_counts() const {
  std::vector<int> counts(tiles->count());
  for (const Tile tile : grid.values()) ++counts[tile];
  return counts;
}

uint64_t Room::hash() const {
  uint64_t hash = size().width;
  for (const Cell cell : cells()) hash = derive(hash, kind(cell).glyph);
  return hash;
}

std::string Room::id() const { return fmt::format("{:016x}", hash()); }

CellRect Room::interior() const {
  if (!tiles->game().has_border) return cells();
  Cell least{size().width, size().height};
  Cell most{-1, -1};
  for (const Cell cell : cells()) {
    if (role(cell) == TileRole::solid || role(cell) == TileRole::door) continue;
    least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
    most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
  }
  if (most.x < 0) return {};
  return {least, most.x - least.x + 1, most.y - least.y + 1};
}

void check_room_size(Size size, std::string_view place, int least_side) {
  if (std::min(size.width, size.height) < least_side ||
      std::max(size.width, size.height) > limits::max_side) {
    throw InputError("{}: the room is {}x{}; each side must be {} to {} tiles", place, size.width,
                     size.height, least_side, limits::max_side);
  }
  if (size.area() > limits::max_area) {
    throw InputError("{}: the room is {}x{}, {} tiles; the limit is {} tiles a room", place,
                     size.width, size.height, size.area(), limits::max_area);
  }
}

}  // namespace roomsmith
