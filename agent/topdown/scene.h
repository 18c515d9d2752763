#pragma once

#include <optional>

#include "agent/arena.h"
#include "agent/topdown/floorplan.h"
#include "sim/topdown/field.h"

namespace roomsmith::topdown {

// A top-down room made ready to play.
struct Scene : Stage {
  explicit Scene(const Room& room);

  Field level;
  // With a ring of wall around. Floor stands for whatever is only floor to look at.
  Grid<Role> looks;
  // One of the two, by the room's size.
  std::optional<Floorplan<SmallCellSet>> small;
  std::optional<Floorplan<CellSet>> large;
};

}  // namespace roomsmith::topdown
