#pragma once

#include <vector>

#include "core/doors.h"
#include "core/platformer/physics.h"
#include "core/room.h"
#include "sim/resource_rules.h"

namespace roomsmith::platformer {

constexpr int tile = Physics::tile;
constexpr int no_slot = -1;
constexpr int no_door = -1;

// Converts a fixed-point coordinate to a cell coordinate.
constexpr int cell_at(int place) { return place >> 10; }

// Bit flags for what a cell does to a body: stops it, supports it from below, throws it upward,
// opens for a price, has an effect when touched, can be climbed, or breaks when hit from below.
enum CellTrait : uint8_t {
  blocks = 1,
  supports = 2,
  launches = 4,
  gated = 8,
  reacts = 16,
  climbable = 32,
  brittle = 64
};

// Whether a box that overlaps a cell reaches into the half where a hazard that faces this way
// hurts. The box is in fixed point, and ends just before `last`.
constexpr bool reaches_back_half(Cell cell, Side facing, Cell first, Cell last) {
  const Cell middle = cell * tile + Cell{tile / 2, tile / 2};
  if (facing == Side::north) return last.y > middle.y;
  if (facing == Side::south) return first.y < middle.y;
  return facing == Side::east ? first.x < middle.x : last.x > middle.x;
}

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

  // Brings a cell that lies past a side back into a room whose sides wrap.
  Cell wrapped(Cell cell) const {
    if (physics.wraps) cell.x = (cell.x % size.width + size.width) % size.width;
    return cell;
  }
  // Returns the same sideways offset, or a shorter one across the sides. It is in fixed point.
  int shortest_offset(int offset) const {
    const int around = size.width * tile;
    if (!physics.wraps || 2 * std::abs(offset) <= around) return offset;
    return offset > 0 ? offset - around : offset + around;
  }

  // The bottom is open. The top is solid, and so are sides that do not wrap.
  uint8_t traits_at(int x, int y) const {
    if (size.contains({x, y})) return traits[{x, y}];
    return traits_outside(x, y);
  }
  uint8_t traits_outside(int x, int y) const;
  bool is_ladder(Cell cell) const { return (traits_at(cell.x, cell.y) & climbable) != 0; }
  bool is_brick(Cell cell) const { return (traits_at(cell.x, cell.y) & brittle) != 0; }
  // The rows of cells that a standing player fills.
  int rows_of_body() const { return cell_at(physics.height - 1) + 1; }
  // Whether a player who came in by `entry_door` leaves the room at this cell.
  bool is_goal(Cell cell, int entry_door) const {
    return room.role(cell) == TileRole::door &&
           (entry_door == no_door || std::ranges::count(doors[entry_door].cells, cell) == 0);
  }
  // Fills `nearby` and `filled_before`. Call it again after changing the traits or what moves.
  void find_what_is_nearby();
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
  // A room without a start tile is entered by its doors, and left by any other than that one.
  std::vector<Door> doors;       // empty in a room with a start tile
  std::vector<int> entry_doors;  // for each start, its door or `no_door`
  std::vector<Cell> goals;
  std::vector<Cell> items;  // includes required tiles
  std::vector<Cell> gates;  // a cell of each door with a price
  std::vector<int> tolls;   // the slots of the doors that shut again behind the player
  std::vector<MovingEntity> platforms;
  std::vector<MovingEntity> monsters;
  std::vector<TileBehavior> monster_damage;  // the damage that each monster does
  // Whether some tile in this room charges each resource.
  std::array<bool, limits::max_resources> is_charged{};
  bool has_ladders = false;
  bool has_bricks = false;
  // Whether there is more to the level than running and jumping over hazards on the ground.
  bool has_moves = false;
  int period = 1;
  int slots = 0;
  int required = 0;
};

}  // namespace roomsmith::platformer
