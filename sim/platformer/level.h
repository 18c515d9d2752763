#pragma once

#include <vector>

#include "core/platformer/physics.h"
#include "core/room.h"
#include "sim/resource_rules.h"

namespace roomsmith::platformer {

constexpr int tile = Physics::tile;
constexpr int no_slot = -1;

// Converts a fixed-point coordinate to a cell coordinate.
constexpr int cell_at(int place) { return place >> 10; }

// Bit flags for what a cell does to a body: stops it, supports it from below, throws it upward,
// opens for a price, or has an effect when touched.
enum CellTrait : uint8_t { blocks = 1, supports = 2, launches = 4, gated = 8, reacts = 16 };

// A platform or a monster that moves back and forth. Its position depends only on the clock.
struct MovingEntity {
  Cell origin;  // the left end of its top, in fixed point
  Cell heading;
  int width = 0;
  int travel = 0;
  int speed = 0;
  // In steps. It is a power of two, so that every cycle divides the longest one.
  int cycle = 0;
  int phase = 0;  // how far into its cycle it starts
  Tile tile = 0;
  int slot = no_slot;

  Cell at(int clock) const {
    const int time = (clock + phase) & (cycle - 1);
    const int half = cycle / 2;
    return origin + heading * (time < half ? std::min(travel, time * speed)
                                           : std::max(0, travel - (time - half) * speed));
  }
  int right_end() const { return origin.x + heading.x * travel + width; }
  // The cells that a monster passes through.
  CellRect patrol() const {
    return {{cell_at(origin.x), cell_at(origin.y)},
            cell_at(right_end() - 1) - cell_at(origin.x) + 1,
            1};
  }
};

constexpr int monster_size = tile * 3 / 4;

// A side-view room compiled for stepping.
struct Level : ResourceRules {
  explicit Level(const Room& drawn);

  // What the player could meet in one step, from the cell that holds the left end of their feet.
  enum Nearby : uint8_t { an_effect = 1, a_monster = 2, a_platform = 4, everything = 7 };
  uint8_t nearby_at(Cell feet) const {
    return nearby.at_or({cell_at(feet.x), cell_at(feet.y)}, everything);
  }

  // Both corners count. It is false if either lies outside the room.
  bool is_all_air(Cell first, Cell last) const {
    return size.contains(first) && size.contains(last) &&
           filled_before[last + Cell{1, 1}] + filled_before[first] ==
               filled_before[{first.x, last.y + 1}] + filled_before[{last.x + 1, first.y}];
  }

  // The sides and the top are solid, and the bottom is open.
  uint8_t traits_at(int x, int y) const {
    return y >= size.height ? 0 : traits.at_or({x, y}, blocks | supports);
  }
  const TileBehavior& behavior(Cell cell) const { return room.behavior(cell); }
  bool can_be_stomped(const MovingEntity& monster) const;
  bool drains_life() const;

  Room room;
  Size size;
  const Physics& physics;
  Grid<uint8_t> traits;
  Grid<uint8_t> nearby;     // if this is emptied, every step looks at everything
  Grid<int> filled_before;  // how many cells to the left of a corner and above it are not air
  // Each cell's index in UsedUpTiles. The tiles of one door share an index.
  Grid<int> slot_of;
  Grid<Cell> exits;  // where each teleporter leads
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  std::vector<Cell> items;  // includes required tiles
  std::vector<Cell> gates;  // a cell of each door with a price
  std::vector<int> tolls;   // the slots of the doors that shut again behind the player
  std::vector<MovingEntity> platforms;
  std::vector<MovingEntity> monsters;
  std::vector<TileBehavior> monster_damage;  // the damage that each monster does
  // Whether some tile in this room charges each resource.
  std::array<bool, limits::max_resources> is_charged{};
  int period = 1;
  int slots = 0;
  int required = 0;
};

}  // namespace roomsmith::platformer
