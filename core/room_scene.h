// What is in each cell of a room at one moment, for those who draw it.
#pragma once

#include "core/snapshot.h"

namespace roomsmith {

constexpr Color player_color{110, 220, 130};

// The layers of one cell, from the bottom.
struct SceneCell {
  std::optional<Tile> ground;    // nothing for plain floor
  std::optional<Tile> occupant;  // an item, or an enemy or a start where it was drawn
  std::optional<Tile> block;
  bool is_shut = false;      // a gate or a door that waits for its signal
  bool is_perch = false;     // a pit with an enemy on it that does not fly
  bool is_switched = false;  // a switch whose signal is on

  friend bool operator==(const SceneCell&, const SceneCell&) = default;
};

using RoomScene = Grid<SceneCell>;

// A bit for each signal that is on before the first move.
uint32_t signals_at_start(const Room& room);

// The room as it was drawn, while these signals are on.
RoomScene scene_of(const Room& room, uint32_t signals);
// The room in play. It leaves out the player and the enemies, which the snapshot lists.
RoomScene scene_of(const Room& room, const GameSnapshot& now);

// The first tile that flips or holds the signal.
std::optional<Tile> tile_that_sets(const TileSet& tiles, Signal signal);

}  // namespace roomsmith
