#pragma once

#include <vector>

#include "core/room.h"

namespace roomsmith {

// An offset from the middle of a cell, in sixteenths of a tile.
using SubtileOffset = Cell;
constexpr int subtiles_per_tile = 16;

struct EntitySnapshot {
  Cell cell;
  Tile tile = 0;
  int health = 0;
  bool winds_up = false;  // is preparing a shot or a lunge
  SubtileOffset subtile_offset = {};
};

// A cell whose terrain is now another tile than the one that was drawn there.
struct ChangedTile {
  Cell cell;
  Tile tile = 0;
};

// What is needed to draw one game state.
struct GameSnapshot {
  Cell player;
  ResourceAmounts amounts{};
  bool doors_open = true;
  std::vector<EntitySnapshot> enemies;  // includes moving platforms
  std::vector<Cell> shots;
  std::vector<Cell> used_up;          // cells that are now plain floor
  SubtileOffset subtile_offset = {};  // the player's
  std::vector<EntitySnapshot> blocks = {};
  std::vector<ChangedTile> changed = {};
  std::vector<Cell> shut = {};         // the gates and doors that wait for a signal
  std::vector<Cell> player_shot = {};  // the cells that it crossed in the last turn
  uint32_t signals = 0;                // a bit for each of the tile set's signals that is on
};

}  // namespace roomsmith
