#pragma once

#include <cstdint>
#include <vector>

#include "sim/game_rules.h"
#include "sim/topdown/level.h"
#include "sim/used_up_tiles.h"

namespace roomsmith::topdown {

// What mechanics can change. It stays empty in a level that has none.
struct Board {
  std::vector<Tile> tiles;  // by slot; this takes the place of State::used
  std::vector<Block> blocks;
  uint32_t toggled = 0;  // a bit for each signal
  bool is_cleared = false;

  friend bool operator==(const Board&, const Board&) = default;
};

struct State : Inventory {
  CellIndex spot = nowhere;
  CellIndex far_end = nowhere;  // set until the player has visited it
  int entry_door = no_door;
  int required_left = 0;

  UsedUpTiles used;
  Board board;

  bool doors_open() const { return required_left == 0 && far_end == nowhere; }
  friend bool operator==(const State&, const State&) = default;
};

struct StateHash {
  size_t operator()(const State& state) const {
    uint64_t hash = state.spot;
    for (const int16_t amount : state.amounts) hash = hash * 131 + static_cast<uint16_t>(amount);
    return derive(state.used.hash(), hash);
  }
};

}  // namespace roomsmith::topdown
