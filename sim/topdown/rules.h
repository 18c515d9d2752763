// The top-down game without its enemies, as proofs see it. combat.h adds them.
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

StepEvents begin(const Level& level, int entrance, State& state);
StepEvents step(const Level& level, State& state, Move move);

// Puts the player on a cell and applies its tile. The player must be able to pay its price.
void arrive(const Level& level, State& state, CellIndex spot, StepEvents& events);

// Whether the spot's tile still has its effects.
inline bool is_live(const Level& level, const State& state, CellIndex spot) {
  const int slot = level.squares[spot].slot;
  return slot == no_slot || !state.used.has(slot);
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
