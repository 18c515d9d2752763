#pragma once

#include <array>
#include <vector>

#include "core/doors.h"
#include "core/room.h"
#include "sim/resource_rules.h"
#include "sim/topdown/moves/move_graph.h"

namespace roomsmith::topdown {

constexpr int no_door = -1;
constexpr int no_slot = -1;

struct Entrance {
  CellIndex spot = nowhere;
  int door = no_door;           // the door that is no exit; none from a start tile or a sole door
  CellIndex far_end = nowhere;  // a sole door opens once the player has stood here
  Cell marker;                  // the start tile or door, for messages
};

struct LevelCell {
  Cell cell;
  int door = no_door;
  int slot = no_slot;         // its bit among the tiles that can be used up
  CellIndex lands = nowhere;  // where stepping here leaves the player: itself, but for a teleporter
  Tile tile = 0;
};

// Which losses of vital resources a simplified level still has. Theft, which is a `hurt` to any
// other resource, is kept like a price.
enum class LossesKept : uint8_t { none, damage, damage_and_drain };

// A room compiled for stepping.
struct Level : ResourceRules {
  explicit Level(const Room& room) : Level(room, MoveGraph(room)) {}
  Level(const Room& room, MoveGraph graph);

  const TileBehavior& behavior(CellIndex spot) const { return behaviors[squares[spot].tile]; }
  bool is_door(CellIndex spot) const { return squares[spot].door != no_door; }

  // Whether any tile in the room passes the test.
  template <class Test>
  bool has(Test test) const {
    for (size_t tile = 0; tile < counts.size(); ++tile) {
      if (counts[tile] > 0 && test(behaviors[tile])) return true;
    }
    return false;
  }

  // The level as a proof sees it, which has no enemies: those that never give way become walls.
  void wall_off_blocking_enemies() { moves.close(blockers); }
  // The same, and without the gains that cannot matter to where the player may go, so that a
  // search does not tell states apart by them. States pass freely between the two.
  Level essentials(LossesKept losses) const;

  // Steps from `from` to each spot over the tiles that pass the test, or `unreached`. A door is
  // reached and not crossed. Every teleporter sends the player on, as it does the first time.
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

  // An estimate of the steps from each cell to the nearest target, at any cost, or `unreached`.
  std::vector<int> distances_to(const std::vector<CellIndex>& targets) const;

  Size size;
  MoveGraph moves;
  // Then proofs and hints may take all that can be walked to as one place. Otherwise they must
  // follow the player move by move.
  bool has_reversible_moves;
  std::vector<LevelCell> squares;
  std::vector<TileBehavior> behaviors;  // by tile
  std::vector<TileRole> roles;          // by tile
  std::vector<int> counts;              // by tile
  std::vector<Door> doors;
  std::vector<Entrance> entrances;
  std::vector<CellIndex> blockers;  // enemies that can never be passed
  int slots = 0;
  int required = 0;
};

inline bool costs_nothing(const TileBehavior& behavior) {
  return !behavior.priced && !behavior.hurts;
}
inline bool at_any_cost(const TileBehavior& /*behavior*/) { return true; }

}  // namespace roomsmith::topdown
