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
  const auto is_border = [&](CellRect line) {
    for (const Cell cell : line) {
      if (role(cell) != TileRole::solid && role(cell) != TileRole::door) return false;
    }
    return true;
  };
  CellRect box = cells();
  for (; box.height > 0 && is_border({box.corner, box.width, 1}); --box.height) ++box.corner.y;
  if (box.height == 0) return {};
  while (is_border({box.corner + Cell{0, box.height - 1}, box.width, 1})) --box.height;
  for (; is_border({box.corner, 1, box.height}); --box.width) ++box.corner.x;
  while (is_border({box.corner + Cell{box.width - 1, 0}, 1, box.height})) --box.width;
  return box;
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
