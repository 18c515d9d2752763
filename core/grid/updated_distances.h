#pragma once

#include <vector>

#include "core/grid/grid_search.h"

namespace roomsmith {

// The result of `grid_distances` for a grid that is being edited. An update searches only the cells
// whose distance changes, so a small edit is cheap however large the grid is.
class UpdatedDistances {
 public:
  // Every call must have a grid of the same size.
  void update(const Mask& open, const std::vector<Cell>& sources);

  const Grid<int>& steps() const { return steps_; }
  int operator[](Cell cell) const { return steps_[cell]; }
  // The open cells that no source reaches.
  int cut_off() const { return cut_off_; }

 private:
  struct CellAtDistance {
    Cell cell;
    int steps = 0;
  };

  void find_changes(const Mask& open, const std::vector<Cell>& sources);
  void set(Cell cell, int steps);
  void forget_what_lost_its_way();
  void search_from_changes();

  Mask open_;
  Mask is_source_;
  std::vector<Cell> sources_;
  Grid<int> steps_;
  int cut_off_ = 0;
  std::vector<CellAtDistance> changed_;  // with the distance that each cell had
  std::vector<CellAtDistance> queue_;
};

// The cell before this one on a shortest walk, or itself if no neighbor is nearer. Its distance in
// `steps` must be above 0.
Cell step_back(const Grid<int>& steps, Cell cell);

}  // namespace roomsmith
