#pragma once

#include <array>
#include <vector>

#include "core/doors.h"
#include "core/room.h"
#include "sim/economy.h"

namespace roomsmith::topdown {

// A cell's index in reading order.
using Spot = int;
constexpr Spot nowhere = -1;
constexpr int no_door = -1;
constexpr int no_slot = -1;

struct Entrance {
  Spot spot = nowhere;
  int door = no_door;      // the door that is no exit; none from a start tile or a sole door
  Spot far_end = nowhere;  // a sole door opens once the player has stood here
  Cell marker;             // the start tile or door, for messages
};

struct Square {
  std::array<Spot, 4> next{nowhere, nowhere, nowhere, nowhere};  // by Side; walkable or a door
  Cell cell;
  int door = no_door;
  int slot = no_slot;    // its bit among the tiles that can be used up
  Spot lands = nowhere;  // where stepping here leaves the player: itself, but for a teleporter
  Tile tile = 0;
};

// Which losses of vital resources a simplified level still has. Theft, which is a `hurt` to any
// other resource, is kept like a price.
enum class Losses : uint8_t { none, damage, damage_and_drain };

// A room compiled for stepping.
struct Level : Economy {
  explicit Level(const Room& room);

  const Behavior& behavior(Spot spot) const { return behaviors[squares[spot].tile]; }
  bool is_door(Spot spot) const { return squares[spot].door != no_door; }

  // Whether any tile in the room passes the test.
  template <class Test>
  bool has(Test test) const {
    for (size_t tile = 0; tile < counts.size(); ++tile) {
      if (counts[tile] > 0 && test(behaviors[tile])) return true;
    }
    return false;
  }

  // The level as a proof sees it, which has no enemies: the statues become walls.
  void wall_off_statues();
  // The same, and without the gains that cannot matter to where the player may go, so that a
  // search does not tell states apart by them. States pass freely between the two.
  Level essentials(Losses losses) const;

  // Steps from `from` to each spot over the tiles that pass the test, or `unreached`. A door is
  // reached and not crossed. Every teleporter sends the player on, as it does the first time.
  template <class Crossable>
  std::vector<int> distances(const std::vector<Spot>& from, Crossable crossable) const {
    std::vector<int> steps(squares.size(), -1);
    std::vector<Spot> queue;
    queue.reserve(squares.size());
    queue = from;
    for (const Spot spot : from) steps[spot] = 0;
    for (size_t head = 0; head < queue.size(); ++head) {
      const Spot here = queue[head];
      for (const Spot next : squares[here].next) {
        if (next == nowhere || (!is_door(next) && !crossable(behavior(next)))) continue;
        const Spot lands = squares[next].lands;
        if (steps[lands] >= 0) continue;
        steps[lands] = steps[here] + 1;
        if (!is_door(lands)) queue.push_back(lands);
      }
    }
    return steps;
  }

  Size size;
  std::vector<Square> squares;
  std::vector<Behavior> behaviors;  // by tile
  std::vector<Role> roles;          // by tile
  std::vector<int> counts;          // by tile
  std::vector<Door> doors;
  std::vector<Entrance> entrances;
  std::vector<Spot> statues;  // enemies that can never be passed
  int slots = 0;
  int required = 0;
};

inline bool costs_nothing(const Behavior& behavior) { return !behavior.priced && !behavior.hurts; }
inline bool at_any_cost(const Behavior& /*behavior*/) { return true; }

}  // namespace roomsmith::topdown
