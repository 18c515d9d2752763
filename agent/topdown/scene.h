#pragma once

#include <vector>

#include "agent/arena.h"
#include "agent/topdown/sight.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// A top-down room as the sets of cells that a player's hints are made from.
struct Scene : Stage {
  explicit Scene(const Room& room);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  // The cells of one kind of tile that has a price or hurts.
  struct Obstacle {
    Tile tile;
    CellSet cells;
  };

  Level level;
  CellSet all;
  CellSet solid;
  CellSet unfree;  // all that cannot be crossed at no cost, doors included
  CellSet doors;
  CellSet items;
  CellSet required;
  CellSet teleporters;
  std::vector<Obstacle> obstacles;
  std::vector<CellSet> remedies;  // by resource: the tiles that restore it
  Sight sight;
};

}  // namespace roomsmith::topdown
