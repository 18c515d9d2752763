#include "generator/variation/adoption.h"

#include "generator/canvas.h"

namespace roomsmith {
namespace {

bool has_symmetry(const Room& room, Symmetry symmetry) {
  const auto is_barrier = [&](Cell cell) {
    return room.role(cell) == TileRole::solid || room.role(cell) == TileRole::pit;
  };
  for (const Cell cell : room.cells().inset(1)) {
    for (const Cell image : SymmetricCells(cell, room.size(), symmetry)) {
      if (is_barrier(cell) != is_barrier(image)) return false;
    }
  }
  return true;
}

}  // namespace

const std::string& heaviest_entry(const WeightTable& table) {
  return table.names[std::ranges::max_element(table.weights) - table.weights.begin()];
}

Room in_tile_set(const Room& room, const std::shared_ptr<const TileSet>& tiles) {
  std::vector<Tile> matches;
  matches.reserve(room.tiles->count());
  for (const TileDefinition& kind : room.tiles->kinds())
    matches.push_back(tiles->named(kind.name).value_or(unknown_tile));
  Room result{tiles, room.grid, room.kind_name};
  for (const Cell cell : room.cells()) result.grid[cell] = matches[room.grid[cell]];
  return result;
}

std::optional<Tile> plain_tile(const Room& room, TileRole role) {
  const TileSet& tiles = *room.tiles;
  const std::vector<int> counts = room.tile_counts();
  std::optional<Tile> best;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    const bool is_special = tiles.behavior(tile).has_effect() || tiles.has_mechanics(tile);
    if (tiles.role(tile) != role || is_special) continue;
    const auto merit = [&](Tile one) { return std::pair(counts[one], -tiles[one].id); };
    if (!best || merit(tile) > merit(*best)) best = tile;
  }
  return best;
}

Symmetry symmetry_of(const Room& room, const WeightTables& tables) {
  using enum Symmetry;
  for (const Symmetry symmetry : {both, left_right, top_bottom, rotate_180}) {
    const std::string_view name = symmetry_names[static_cast<size_t>(symmetry)];
    if (tables.at("symmetry").weight(name) > 0 && has_symmetry(room, symmetry)) return symmetry;
  }
  return none;
}

RoomOrigin adopted_origin(const Room& room, RoomOrigin stored, const WeightTables& tables) {
  const WeightTable& generators = tables.at("generator");
  if (generators.weight(stored.generator) == 0) stored.generator = heaviest_entry(generators);
  stored.symmetry = symmetry_names[static_cast<size_t>(symmetry_of(room, tables))];
  const WeightTable& doors = tables.at("doors");
  stored.doors = doors.total() > 0 ? heaviest_entry(doors) : "";
  for (const std::string& set : doors.drawable()) {
    if (door_set_of(room, set) == set) stored.doors = set;
  }
  // A double holds this number exactly, and it is far above any room's index.
  stored.family = (room.hash() >> 12) | (uint64_t{1} << 40);
  return stored;
}

std::vector<Cell> changed_cells(const Room& before, const Room& after) {
  std::vector<Cell> cells;
  for (const Cell cell : before.cells()) {
    if (before.grid[cell] != after.grid[cell]) cells.push_back(cell);
  }
  return cells;
}

}  // namespace roomsmith
