#pragma once

#include <optional>

#include "agent/environment.h"
#include "agent/topdown/hints/floorplan_bits.h"
#include "sim/topdown/combat_level.h"

namespace roomsmith::topdown {

// A top-down room made ready to play.
struct TopDownRoom : PreparedRoom {
  explicit TopDownRoom(const Room& room) : TopDownRoom(room, MoveGraph(room)) {}
  TopDownRoom(const Room& room, MoveGraph moves);

  CombatLevel level;
  // With a ring of wall around. Floor stands for whatever is only floor to look at.
  Grid<TileRole> looks;
  // One of the two. The small one is quicker, for a small room whose moves are reversible.
  std::optional<FloorplanBits<SmallCellSet>> small;
  std::optional<FloorplanBits<CellSet>> large;
};

}  // namespace roomsmith::topdown
