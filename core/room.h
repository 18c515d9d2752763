#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/grid/grid.h"
#include "core/limits.h"
#include "core/random.h"
#include "core/tiles/tiles.h"

namespace roomsmith {

// A grid with one tile in each cell (entities are tiles too), and the tile set that defines them.
struct Room {
  std::shared_ptr<const TileSet> tiles;
  Grid<Tile> grid;
  std::string kind_name = {};  // its entry in the config's `kinds`; empty if it has none

  Size size() const { return grid.size(); }
  CellRect cells() const { return grid.cells(); }
  const TileDefinition& kind(Cell cell) const { return (*tiles)[grid[cell]]; }
  const TileBehavior& behavior(Cell cell) const { return tiles->behavior(grid[cell]); }
  // Outside the grid is solid.
  TileRole role(Cell cell) const { return grid.contains(cell) ? kind(cell).role : TileRole::solid; }

  bool is_bare_floor(Cell cell) const {
    return grid.contains(cell) && tiles->is_bare_floor(grid[cell]);
  }

  template <class Test>
  Mask where(Test test) const {
    Mask mask(size());
    for (const Cell cell : cells()) mask[cell] = test(cell) ? 1 : 0;
    return mask;
  }

  std::vector<std::string> rows() const;
  std::vector<int> tile_counts() const;
  // Hashes only the glyphs, so the hash is the same under any config that can read the room.
  uint64_t hash() const;
  std::string id() const;
  // The room without its border: the rows and columns at the edge that hold only wall and door.
  CellRect interior() const;
};

// One copy of a set piece in a room.
struct PlacedPiece {
  std::string name;
  std::string drawing;  // empty if the piece has only one
  CellRect box;
  int turns = 0;  // quarter turns clockwise, made after any mirroring
  bool is_mirrored = false;
};

// How a room was made: enough to make it again from the same config and tables.
struct RoomOrigin {
  std::string generator;
  std::string symmetry;
  std::string doors;  // the entry drawn from tables.doors, if any
  Seed seed = 0;
  uint64_t index = 0;
  std::string parent;  // the id of the room that it was mutated from, if any
  std::string mutation;
  uint64_t family = 0;  // the index of the fresh room that it descends from, or its own
  std::vector<PlacedPiece> pieces = {};

  bool is_fresh() const { return parent.empty(); }
};

struct RoomAndOrigin {
  Room room;
  RoomOrigin origin;
};

// Throws when a size is past the limits. `place` starts the message.
void check_room_size(Size size, std::string_view place, int least_side = limits::min_side);

}  // namespace roomsmith
