#pragma once

#include <vector>

#include "agent/topdown/hints/field_of_view.h"
#include "sim/topdown/level.h"

namespace roomsmith::topdown {

// A top-down room as the sets of cells that a player's hints are made from.
template <class Set>
struct FloorplanBits {
  explicit FloorplanBits(const Level& level);

  // The cells of one kind of tile that has a price or hurts.
  struct Obstacle {
    Tile tile;
    float harm;
    Set cells;
  };

  Set all;
  Set unfree;  // all that cannot be crossed at no cost, doors included
  Set items;
  Set required;
  Set teleporters;
  std::vector<Obstacle> obstacles;
  std::vector<Set> remedies;  // by resource: the tiles that restore it
  // The cells where mechanics decide whether they are free to cross.
  std::vector<CellIndex> mechanic_cells;
  std::vector<CellIndex> scoring;  // the tiles that give points
  FieldOfView<Set> sight;

 private:
  FloorplanBits(const Level& level, const std::vector<Set>& by_tile);
};

extern template struct FloorplanBits<CellSet>;
extern template struct FloorplanBits<SmallCellSet>;

}  // namespace roomsmith::topdown
