// A route is a chain of legs. Each leads from one ledge to the next by one move, and says which
// cells must be air for that, and which must be rock.
#pragma once

#include <vector>

#include "generator/canvas.h"
#include "generator/platformer/table_entries.h"

namespace roomsmith::platformer {

constexpr int bit_of(Side facing) { return 1 << static_cast<int>(facing); }
constexpr uint8_t every_facing = 15;

struct SweptCell {
  Cell cell;
  uint8_t hurt_by = every_facing;  // the ways that a hazard here must not face
};

// The cells in one row that a player can stand in.
struct Ledge {
  int y = 0;
  int left = 0;
  int right = 0;

  Cell end(int way) const { return {way > 0 ? right : left, y}; }
  Cell nearest_to(Cell cell) const { return {std::clamp(cell.x, left, right), y}; }
};

// A leg is drawn from the cell 0,0 toward the right, and then moved to its place.
struct Leg {
  LegKind kind = LegKind::run;
  Cell end = {};    // where the player lands
  int end_way = 1;  // the way that the ledge goes on from there
  std::vector<SweptCell> air = {};
  std::vector<Cell> rock = {};
  std::vector<TileAt> fixtures = {};  // ladders, springs and the like

  void add_air(CellRect box) {
    for (const Cell cell : box) air.push_back({cell});
  }
  void add_rock(CellRect box) {
    for (const Cell cell : box) rock.push_back(cell);
  }
  void add_fixture(CellRect box, Tile what) {
    for (const Cell cell : box) fixtures.push_back({cell, what});
  }

  // `way` is -1 to mirror it.
  void move_to(Cell origin, int way) {
    const auto move = [&](Cell& cell) { cell = origin + Cell{cell.x * way, cell.y}; };
    move(end);
    end_way *= way;
    for (SweptCell& swept : air) {
      move(swept.cell);
      constexpr int both = bit_of(Side::east) | bit_of(Side::west);
      const int sideways = swept.hurt_by & both;
      if (way < 0 && sideways != 0 && sideways != both) swept.hurt_by ^= both;
    }
    for (Cell& cell : rock) move(cell);
    for (TileAt& fixture : fixtures) move(fixture.cell);
  }
};

// The box from one corner to the other, with both in it.
constexpr CellRect box_between(Cell first, Cell last) {
  return {first, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace roomsmith::platformer
