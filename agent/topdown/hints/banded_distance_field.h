#pragma once

#include "agent/topdown/hints/route_hints.h"
#include "core/grid/cell_set.h"

namespace roomsmith::topdown {

// A DistanceField for large rooms. It guesses how far away the targets are, and floods only the
// rows that a walk of that length could use. Those rows close in on the player ring by ring, so a
// near target costs the same in a room of any height.
class BandedDistanceField {
 public:
  void reset(Size size, bool has_diagonals);
  // Targets need not be open.
  void aim(const CellSet& targets, const CellSet& open);
  bool has_targets() const { return has_targets_; }
  // The player must be standing on an open cell.
  RouteHint follow(const NeighborBitPositions& here);

 private:
  struct WordRange {
    int first;
    int end;
  };

  CellSet& ring(int depth) { return rings_[depth & 3]; }
  // The words of the rows that are near enough to the player at this depth.
  WordRange band_at(int depth) const;
  // Whether the flood is exact all around a cell at this distance from the targets.
  bool covers(Cell cell, int distance) const;
  void restart(Cell here, int horizon);
  bool spread_to(const NeighborBitPositions& here);
  RouteHint hint_at(const NeighborBitPositions& here);

  Size size_;
  bool has_diagonals_ = false;
  bool has_targets_ = false;
  bool has_flood_ = false;
  Cell last_here_;
  int middle_row_ = 0;
  int horizon_ = 0;  // a cell is exact if its distance and its rows from the middle add up to this
  int distance_ = 0;
  int depth_ = 0;
  CellSet targets_;
  CellSet open_;
  CellSet unreached_;
  CellSet front_;
  CellSet next_;
  std::array<CellSet, 4> rings_;  // by distance modulo 4
};

}  // namespace roomsmith::topdown
