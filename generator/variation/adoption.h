// A room that the user gives may come from anywhere. These functions work out what the generators
// must know before they can change it.
#pragma once

#include "core/tables.h"
#include "generator/settings.h"
#include "generator/table_entries.h"

namespace roomsmith {

// No tile set is large enough to have a tile of this number.
constexpr Tile unknown_tile = limits::max_tile_kinds;

// The table must not be empty.
const std::string& heaviest_entry(const WeightTable& table);

// Matches tiles by name. One that `tiles` lacks becomes `unknown_tile`, and such a room can only be
// compared with others.
Room in_tile_set(const Room& room, const std::shared_ptr<const TileSet>& tiles);

// Returns the tile of this role that the room has most of, among those that do nothing special.
std::optional<Tile> plain_tile(const Room& room, TileRole role);

// Returns the strongest symmetry that the terrain has and that the tables allow.
Symmetry symmetry_of(const Room& room, const WeightTables& tables);

// Keeps what still holds of a stored origin, which may be empty, and fills in the rest.
RoomOrigin adopted_origin(const Room& room, RoomOrigin stored, const WeightTables& tables);

// Returns the cells in which two rooms of one size and tile set differ.
std::vector<Cell> changed_cells(const Room& before, const Room& after);

}  // namespace roomsmith
