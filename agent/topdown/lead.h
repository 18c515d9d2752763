#pragma once

#include <array>

#include "core/cell_set.h"

namespace roomsmith::topdown {

// Which moves shorten the walk to the nearest of some targets, and how long that walk is.
struct Hint {
  unsigned moves = 0;  // a bit for each Side; none when there is no way
  int distance = 0;

  friend bool operator==(Hint, Hint) = default;
};

// Gives a walking player one hint after another. It floods from the targets only as far as the
// player, and keeps the flood for as long as the targets and the open ground stay as
// they were.
class Lead {
 public:
  void reset(Size size);

  // `here` is a bit of `open`. Targets need not be open.
  Hint follow(const CellSet& targets, const CellSet& open, int here);

 private:
  bool still_holds(const CellSet& targets, const CellSet& open, int here) const;
  void restart(const CellSet& targets, const CellSet& open);
  void spread();

  CellSet targets_;
  CellSet open_;
  CellSet reached_;
  std::array<CellSet, 2> fronts_;
  // Neighbors differ by a step at most, so distances modulo 3 tell nearer from farther.
  std::array<CellSet, 3> rings_;
  int depth_ = 0;
  bool exhausted_ = false;
  int last_here_ = -1;
  int distance_ = 0;
};

}  // namespace roomsmith::topdown
