#pragma once

#include <optional>

#include "agent/environment.h"
#include "agent/topdown/hints/floorplan_bits.h"
#include "sim/topdown/combat_level.h"

namespace roomsmith::topdown {

// A top-down room made ready to play.
struct PreparedTopDownRoom : PreparedRoom {
  explicit PreparedTopDownRoom(const Room& room);

  CombatLevel level;
  // The role of each cell as the player sees it, with a ring of wall around the room. Start and
  // enemy tiles appear as floor.
  Grid<TileRole> looks;
  // Exactly one of these is set. `small` is faster, and is used for a small room with reversible
  // moves.
  std::optional<FloorplanBits<SmallCellSet>> small;
  std::optional<FloorplanBits<CellSet>> large;
};

}  // namespace roomsmith::topdown
