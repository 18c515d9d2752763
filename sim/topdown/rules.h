// The plain top-down game. mechanics/moving.h adds blocks, signals and ice, and combat.h enemies.
//
//     ####D####      The player starts at @, or else beside a door, and takes compass steps.
//     #k.O..#c#      Walls, pits and the edge of the grid stop them. So does a tile whose price
//     D..O..#L#      they cannot pay, and so does a door that is no exit: the one that they came
//     #...^...D      in by, or any door while a required tile is left. A sole door with no @ opens
//     #########      once they have stood at the far end of the room.
//
// Stepping on a tile pays its price, then gives its gains, does its damage and teleports. Then the
// drains run, also after a bump. The episode ends at an exit, or when a vital resource is zero.
#pragma once

#include "sim/game_rules.h"
#include "sim/topdown/level.h"
#include "sim/topdown/state.h"

namespace roomsmith::topdown {

StepEvents begin(const Level& level, const Entrance& entrance, State& state);
inline StepEvents begin(const Level& level, int entrance, State& state) {
  return begin(level, level.entrances[entrance], state);
}
// The level must have no mechanics.
StepEvents step(const Level& level, State& state, Move move);

// Puts the player on a cell and applies its tile. The player must be able to pay its price.
void arrive(const Level& level, State& state, CellIndex spot, StepEvents& events);

// The tile that is in a cell now, which may be `level.bare_floor`.
inline Tile tile_at(const Level& level, const State& state, CellIndex spot) {
  const LevelCell& square = level.squares[spot];
  if (square.slot == no_slot) return square.tile;
  if (level.has_mechanics) return state.board.tiles[square.slot];
  return state.used.has(square.slot) ? level.bare_floor : square.tile;
}

inline const TileBehavior& behavior_at(const Level& level, const State& state, CellIndex spot) {
  return level.behaviors[tile_at(level, state, spot)];
}

// Whether the spot still has the tile that was drawn there.
inline bool is_live(const Level& level, const State& state, CellIndex spot) {
  return tile_at(level, state, spot) == level.squares[spot].tile;
}

inline bool is_exit(const Level& level, const State& state, CellIndex spot) {
  return level.is_door(spot) && level.squares[spot].door != state.entry_door;
}

inline bool can_enter(const Level& level, const State& state, CellIndex spot) {
  if (spot == nowhere) return false;
  if (level.is_door(spot)) return is_exit(level, state, spot) && state.doors_open();
  const TileBehavior& tile = level.behavior(spot);
  return !tile.priced || !is_live(level, state, spot) || level.can_afford(state, tile);
}

}  // namespace roomsmith::topdown
