#include "dungeon/room_shape.h"

#include "core/error.h"

namespace roomsmith {

std::vector<DoorPlace> places_in(DoorSet doors) {
  std::vector<DoorPlace> places;
  for (const Side side : all_sides) {
    for (const Cell cell : Size{2, 2}.box()) {
      if ((doors & door_bit({cell, side})) != 0) places.push_back({cell, side});
    }
  }
  return places;
}

std::string door_pattern(DoorSet doors) {
  std::vector<std::string> sides;
  for (const DoorPlace place : places_in(doors)) sides.emplace_back(name_of(place.side));
  return join(sides, "+");
}

std::optional<DoorPlace> place_of(const Door& door, Size cell_size) {
  if (!door.side) return std::nullopt;
  const Cell first = door.cells.front();
  return DoorPlace{{first.x / cell_size.width, first.y / cell_size.height}, *door.side};
}

std::string RoomShape::name() const {
  return notch ? "L" : fmt::format("{}x{}", span.width, span.height);
}

std::vector<Cell> RoomShape::cells() const {
  std::vector<Cell> covered;
  for (const Cell cell : span.box()) {
    if (cell != notch) covered.push_back(cell);
  }
  return covered;
}

// No door faces the notch. It stays empty, since the maps of an editor's world must not overlap.
DoorSet RoomShape::possible_doors() const {
  DoorSet doors = 0;
  for (const Cell cell : span.box()) {
    for (const Side side : all_sides) {
      if (cell != notch && !span.contains(cell + toward(side))) doors |= door_bit({cell, side});
    }
  }
  return doors;
}

std::span<const RoomShape> all_room_shapes() {
  static constexpr std::array<RoomShape, 8> shapes{{{{1, 1}},
                                                    {{2, 1}},
                                                    {{1, 2}},
                                                    {{2, 2}},
                                                    {{2, 2}, Cell{0, 0}},
                                                    {{2, 2}, Cell{1, 0}},
                                                    {{2, 2}, Cell{0, 1}},
                                                    {{2, 2}, Cell{1, 1}}}};
  return shapes;
}

std::optional<RoomShape> shape_of(const Room& room, Size cell_size) {
  const auto is_all_wall = [&](Cell cell) {
    int walls = 0;
    for (const Cell tile : tiles_of(cell, cell_size))
      walls += room.role(tile) == TileRole::solid ? 1 : 0;
    return walls == cell_size.area();
  };
  std::optional<RoomShape> found;
  for (const RoomShape& shape : all_room_shapes()) {
    const Size size{shape.span.width * cell_size.width, shape.span.height * cell_size.height};
    if (room.size() == size && (!shape.notch || is_all_wall(*shape.notch))) found = shape;
  }
  return found;
}

}  // namespace roomsmith
