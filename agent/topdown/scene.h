#pragma once

#include <vector>

#include "agent/arena.h"
#include "agent/topdown/sight.h"
#include "sim/topdown/field.h"

namespace roomsmith::topdown {

// A top-down room as the sets of cells that a player's hints are made from.
struct Scene : Stage {
  explicit Scene(const Room& room);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  // The cells of one kind of tile that has a price or hurts.
  struct Obstacle {
    Tile tile;
    float harm;
    CellSet cells;
  };

  Field level;
  // With a ring of wall around. Floor stands for whatever is only floor to look at.
  Grid<Role> looks;
  CellSet all;
  CellSet solid;
  CellSet unfree;  // all that cannot be crossed at no cost, doors included

  CellSet items;
  CellSet required;
  CellSet teleporters;
  std::vector<Obstacle> obstacles;
  std::vector<CellSet> remedies;  // by resource: the tiles that restore it
  Sight sight;
};

}  // namespace roomsmith::topdown
