// The top-down game.
//
//     ####D####      The player starts at @, or else beside a door, and takes compass steps.
//     #k.O..#c#      Walls, pits and the edge of the grid stop them. So does a tile whose price
//     D..O..#L#      they cannot pay, and so does a door that is no exit: the one that they came
//     #...^...D      in by, or any door while a required tile is left. A sole door with no @ opens
//     #########      once they have stood at the far end of the room.
//
// Stepping on a tile pays its price, then gives its gains, does its damage and teleports. Then the
// drains run, also after a bump. The episode ends at an exit, or when a vital resource is zero.
// A price never takes the last point of a vital resource.
#pragma once

#include "sim/game.h"
#include "sim/topdown/level.h"
#include "sim/topdown/state.h"

namespace roomsmith::topdown {

Events begin(const Level& level, int entrance, State& state);
Events step(const Level& level, State& state, Side move);

// Puts the player on a spot and applies its tile, whose price they must have.
void arrive(const Level& level, State& state, Spot spot, Events& events);

bool can_enter(const Level& level, const State& state, Spot spot);
bool can_afford(const Level& level, const State& state, const Behavior& tile);

// Whether the spot's tile still has its effects.
inline bool is_live(const Level& level, const State& state, Spot spot) {
  const int slot = level.squares[spot].slot;
  return slot == no_slot || !state.used.has(slot);
}

inline bool is_exit(const Level& level, const State& state, Spot spot) {
  return level.is_door(spot) && level.squares[spot].door != state.entry_door;
}

struct TopDown {
  using Level = topdown::Level;
  using State = topdown::State;

  static constexpr std::string_view name = "topdown";
  static constexpr std::array<int, 1> action_heads{4};

  static int entrances(const Level& level) { return static_cast<int>(level.entrances.size()); }
  static Events begin(const Level& level, int entrance, State& state) {
    return topdown::begin(level, entrance, state);
  }
  static Events step(const Level& level, State& state, Action action) {
    return topdown::step(level, state, static_cast<Side>(action[0]));
  }
  static float peril(const Level& level, const State& state);
  static Cell cell(const Level& level, const State& state) {
    return level.squares[state.spot].cell;
  }
};

static_assert(Game<TopDown>);

}  // namespace roomsmith::topdown
