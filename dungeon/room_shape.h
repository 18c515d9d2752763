// The cells of the dungeon's grid that one room covers, and the places where it can have doors.
//
//     1x1    2x1      1x2    2x2       L          Each cell has a place for a door on every side
//     []     [][]     []     [][]     []..        that lies on the room's outline. An L is a 2x2
//                     []     [][]     [][]        room with one quarter of solid wall, its notch.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/doors.h"

namespace roomsmith {

// One side of one cell of a room. The room's top left cell is 0,0.
struct DoorPlace {
  Cell cell;
  Side side = Side::north;
};

// A bit for each DoorPlace. In a room of one cell, that is a bit for each Side.
using DoorSet = unsigned;

constexpr DoorSet door_bit(DoorPlace place) {
  return 1U << (8 * place.cell.y + 4 * place.cell.x + static_cast<int>(place.side));
}

std::vector<DoorPlace> places_in(DoorSet doors);

// Returns a bit for each Side that has at least one of the doors.
constexpr unsigned sides_of(DoorSet doors) {
  return (doors | doors >> 4 | doors >> 8 | doors >> 12) & 15;
}

// Names the side of each door, as in "north+east".
std::string door_pattern(DoorSet doors);

// `cell_size` is in tiles. Returns nothing for a door that is not in the outer wall.
std::optional<DoorPlace> place_of(const Door& door, Size cell_size);

struct RoomShape {
  Size span{1, 1};  // in cells
  std::optional<Cell> notch = std::nullopt;

  friend bool operator==(const RoomShape&, const RoomShape&) = default;
  // "2x1" or "L". The four turns of an L share their name.
  std::string name() const;
  bool is_large() const { return span.area() > 1; }
  std::vector<Cell> cells() const;
  DoorSet possible_doors() const;
};

std::span<const RoomShape> all_room_shapes();

// Returns nothing unless each side of the room is one or two cells long.
std::optional<RoomShape> shape_of(const Room& room, Size cell_size);

// The tiles of one of a room's cells.
inline CellRect tiles_of(Cell cell, Size cell_size) {
  return {{cell.x * cell_size.width, cell.y * cell_size.height}, cell_size.width, cell_size.height};
}

}  // namespace roomsmith
