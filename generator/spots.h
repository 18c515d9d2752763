#pragma once

#include <optional>
#include <vector>

#include "generator/canvas.h"

namespace roomsmith {

// Finds places for a room's contents: on floor that is free to reach, in a style, and apart from
// what is already there.
class Spots {
 public:
  Spots(Canvas& canvas, Random& random);

  // To be called when terrain has changed.
  void refresh();
  int count(bool with_route) const;

  // The best of a sample. It favors cells with at most `group` images.
  std::optional<Cell> find(Placement style, Tile tile, int group);
  // The floor nearest to `prize` on the way there from the route, if a guard can stand on it.
  std::optional<Cell> find_post(Cell prize, Tile guard) const;
  bool can_hold(Cell cell, Tile tile) const;
  void put(Cell cell, Tile tile);

 private:
  int fit(Placement style, Cell cell) const;
  void crowd(Cell cell);

  Canvas& canvas_;
  Random& random_;
  Mask reachable_;
  Grid<int> from_route_;
  Grid<int> elbow_room_;  // to the nearest item or door, up to a limit
  std::vector<Cell> cells_;
};

}  // namespace roomsmith
