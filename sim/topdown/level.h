#pragma once

#include <array>
#include <vector>

#include "core/doors.h"
#include "core/room.h"
#include "core/topdown/gameplay.h"
#include "sim/resource_rules.h"
#include "sim/topdown/moves/actions.h"
#include "sim/topdown/moves/move_graph.h"

namespace roomsmith::topdown {

constexpr int no_door = -1;
constexpr int no_slot = -1;

struct Entrance {
  CellIndex spot = nowhere;
  // The door that the player cannot leave by. There is none for a start tile or a room's only door.
  int door = no_door;
  CellIndex far_end = nowhere;  // a room's only door opens once the player has stood here
  Cell marker;                  // the start tile or door, for messages
};

struct LevelCell {
  Cell cell;
  int door = no_door;
  int slot = no_slot;         // its index among the cells that can change
  CellIndex lands = nowhere;  // this cell, or a teleporter's destination
  Tile tile = 0;
};

struct Block {
  CellIndex spot = nowhere;
  Tile tile = 0;

  friend bool operator==(Block, Block) = default;
};

// Which losses of vital resources a simplified level keeps. Theft (a `hurt` effect on any other
// resource) is always kept, like a price.
enum class ResourceLossMode : uint8_t { none, damage, damage_and_drain };

// A room compiled for stepping.
struct Level : ResourceRules {
  explicit Level(const Room& room);

  const TileBehavior& behavior(CellIndex spot) const { return behaviors[squares[spot].tile]; }
  bool is_door(CellIndex spot) const { return squares[spot].door != no_door; }

  // Returns `nowhere` outside the room.
  CellIndex neighbor(CellIndex spot, Cell heading) const {
    const Cell cell = squares[spot].cell + heading;
    return size.contains(cell) ? size.index(cell) : nowhere;
  }
  // The straight moves, and the diagonal ones if the game has them.
  std::span<const int> walks() const {
    return std::span(walking_actions).first(has_diagonals ? 8 : 4);
  }
  bool waits_for(Signal signal) const { return (awaited_signals >> signal & 1) != 0; }

  // Whether any tile that is in the room, or can appear in it, passes the test.
  template <class Test>
  bool has(Test test) const {
    for (size_t tile = 0; tile < counts.size(); ++tile) {
      if (counts[tile] > 0 && test(behaviors[tile])) return true;
    }
    return false;
  }

  // Proofs ignore enemies, except that this turns the permanently blocking ones into walls.
  void wall_off_blocking_enemies() { moves.close(blockers); }
  // Returns a copy with blocking enemies walled off, and without the gains that cannot affect where
  // the player may go, so that a search does not distinguish states by them. A State is valid in
  // both levels.
  Level essentials(ResourceLossMode losses) const;
  // Makes a level step by `step_with_mechanics` even if it has none.
  void use_mechanics();

  // Returns the steps from `from` to each cell over tiles that pass the test, or `unreached`. Doors
  // are reached but not crossed. Every teleporter works as it does on first use.
  template <class Crossable>
  std::vector<int> distances(const std::vector<CellIndex>& from, Crossable crossable) const {
    std::vector<int> steps(squares.size(), -1);
    std::vector<CellIndex> queue;
    queue.reserve(squares.size());
    queue = from;
    for (const CellIndex spot : from) steps[spot] = 0;
    for (size_t head = 0; head < queue.size(); ++head) {
      const CellIndex here = queue[head];
      for (const CellIndex next : moves.targets(here)) {
        if (next == nowhere || (!is_door(next) && !crossable(behavior(next)))) continue;
        const CellIndex lands = squares[next].lands;
        if (steps[lands] >= 0) continue;
        steps[lands] = steps[here] + 1;
        if (!is_door(lands)) queue.push_back(lands);
      }
    }
    return steps;
  }

  // Estimates the steps from each cell to the nearest target, ignoring prices and damage, or gives
  // `unreached`.
  std::vector<int> distances_to(const std::vector<CellIndex>& targets) const;

  Size size;
  MoveGraph moves;  // the plain steps, which take no account of mechanics
  std::vector<LevelCell> squares;
  std::vector<TileBehavior> behaviors;  // by tile
  std::vector<TileRole> roles;          // by tile
  std::vector<int> counts;              // by tile
  std::vector<Door> doors;
  std::vector<Entrance> entrances;
  std::vector<CellIndex> blockers;  // enemies that can never be passed
  int slots = 0;
  int required = 0;

  // Whether `step_with_mechanics` takes the place of `step`.
  bool has_mechanics = false;
  // Whether every move can be undone and every change only opens things up. Proofs and hints may
  // then treat all the cells that can be walked to as one region.
  bool has_reversible_moves = true;
  bool has_diagonals = false;
  bool has_earned_exits = false;
  bool ends_by_signal = false;
  std::optional<Signal> finish;  // nothing also if no tile names that signal
  ResetRule reset = ResetRule::never;
  int shot_range = 0;
  uint32_t awaited_signals = 0;  // a bit for each that opens, shuts or ends something here
  Tile bare_floor = 0;           // one past the real tiles; it is what a used-up tile leaves
  // By tile: whether a diagonal move may pass it. `essentials` leaves this as it is.
  std::vector<uint8_t> leaves_corner_open;
  std::vector<Block> blocks;
  std::vector<CellIndex> plates;  // the cells that hold a signal, or may come to
};

// The cell where a player enters by a door, or `nowhere`.
CellIndex place_to_enter(const Room& room, const Door& door);

inline bool costs_nothing(const TileBehavior& behavior) {
  return !behavior.priced && !behavior.hurts;
}
inline bool at_any_cost(const TileBehavior& /*behavior*/) { return true; }

}  // namespace roomsmith::topdown
