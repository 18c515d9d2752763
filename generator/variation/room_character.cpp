#include "generator/variation/room_character.h"

#include "core/grid/grid_search.h"

namespace roomsmith {

RoomCharacter::RoomCharacter(const Room& room)
    : things_(room.tiles->count()), guarded_items_(room.tiles->count()) {
  std::vector<Cell> entrances;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::door || room.role(cell) == TileRole::start)
      entrances.push_back(cell);
  }
  const Mask open = room.where([&](Cell cell) {
    return room.behavior(cell).free() || is_entity(room.role(cell)) ||
           room.role(cell) == TileRole::door;
  });
  const Grid<int> distances = grid_distances(open, entrances);
  for (const Cell cell : room.cells()) {
    const TileRole role = room.role(cell);
    if (is_entity(role) || role == TileRole::lock || role == TileRole::gate)
      ++things_[room.grid[cell]];
    if (role == TileRole::item && distances[cell] == unreached) ++guarded_items_[room.grid[cell]];
  }
}

bool RoomCharacter::is_kept_by(const Room& other) const {
  const RoomCharacter theirs(other);
  const auto has_half = [](int before, int after) { return 2 * after >= before; };
  return std::ranges::equal(things_, theirs.things_, has_half) &&
         std::ranges::equal(guarded_items_, theirs.guarded_items_, has_half);
}

}  // namespace roomsmith
