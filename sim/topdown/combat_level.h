#pragma once

#include <optional>

#include "core/grid/cell_set.h"
#include "core/tiles/enemy.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// An EnemyDefinition with the tile names that it uses resolved against one room's tile set.
struct CompiledEnemy {
  const EnemyDefinition* kind = nullptr;
  std::optional<int> player_bonus;           // nothing if it does not attack the player
  std::vector<std::optional<int>> bonuses;   // by tile
  std::vector<std::optional<Tile>> summons;  // by action
  bool attacks_enemies = false;
  bool strikes = false;
  int shooting_range = 0;
  int waking_distance = 0;  // how near the player must be for a dozing enemy to think again
  float harm = 0;           // its mean damage, as a share of the damaged resource's cap
};

// Enemies keep off doors, priced tiles and teleporters. Those that walk also keep off pits,
// hazards, ice, conveyors and ledges. This takes no account of signals.
inline bool bears_enemy(const TileBehavior& tile, bool flies) {
  if (flies)
    return tile.ground == TileRole::pit || (tile.walkable && !tile.priced && !tile.teleports);
  const TileMechanics& mechanics = tile.mechanics;
  return tile.walkable && costs_nothing(tile) && !tile.teleports && !mechanics.slides &&
         !mechanics.carries && !mechanics.one_way;
}

// A Level plus the data that its enemies need.
struct CombatLevel : Level {
  explicit CombatLevel(const Room& room);

  CellIndex spot_of(Cell cell) const { return size.index(cell); }
  TileRole role(Cell cell) const {
    return size.contains(cell) ? roles[squares[spot_of(cell)].tile] : TileRole::solid;
  }

  bool has_gameplay_effect(const TileBehavior& tile) const;

  std::shared_ptr<const TileSet> tiles;
  std::vector<CompiledEnemy> enemy_kinds;  // by tile; empty in a room with no enemy
  // For each cell, a bit for each Side. `shut` marks the moves that are always blocked, and
  // `special` those onto a door or a tile that passes `has_gameplay_effect`.
  struct Surroundings {
    uint8_t shut = 0;
    uint8_t special = 0;
  };
  std::vector<Surroundings> surroundings;
  std::vector<Cell> enemy_starts;
  // Where enemies can walk and fly, apart from the `changing_cells`, which depend on the state.
  CellSet ground;
  CellSet air;
  std::vector<CellIndex> changing_cells;
  size_t most_enemies = 0;
  size_t most_shots = 0;
};

}  // namespace roomsmith::topdown
