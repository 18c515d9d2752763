#pragma once

#include <optional>

#include "core/grid/cell_set.h"
#include "core/tiles/enemy.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// A kind of enemy, with its names looked up in one room's tiles.
struct CompiledEnemy {
  const EnemyKind* kind = nullptr;
  std::optional<int> player_bonus;           // nothing for what it does not attack
  std::vector<std::optional<int>> bonuses;   // by tile
  std::vector<std::optional<Tile>> summons;  // by action
  bool attacks_enemies = false;
  bool strikes = false;
  int shooting_range = 0;
  float harm = 0;  // its mean damage, as a share of the cap of what it hurts
};

// A level with what its enemies need.
struct CombatLevel : Level {
  explicit CombatLevel(const Room& room) : CombatLevel(room, MoveGraph(room)) {}
  CombatLevel(const Room& room, MoveGraph graph);

  CellIndex spot_of(Cell cell) const { return size.index(cell); }
  TileRole role(Cell cell) const {
    return size.contains(cell) ? roles[squares[spot_of(cell)].tile] : TileRole::solid;
  }

  bool is_more_than_loot(const TileBehavior& tile) const;

  std::shared_ptr<const TileSet> tiles;
  std::vector<CompiledEnemy> enemy_kinds;  // by tile; empty in a room with no enemy
  // By spot, a bit for each Side: what can never be entered, and what is a door or more than loot.
  struct Surroundings {
    uint8_t shut = 0;
    uint8_t special = 0;
  };
  std::vector<Surroundings> surroundings;
  std::vector<Cell> enemy_starts;
  CellSet ground;                // where enemies can walk from the start
  std::vector<CellIndex> gates;  // and where they can once the player has been
  size_t most_enemies = 0;
  size_t most_shots = 0;
};

}  // namespace roomsmith::topdown
