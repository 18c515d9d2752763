#pragma once

#include <optional>
#include <vector>

#include "generator/canvas.h"
#include "generator/topdown/table_entries.h"
#include "sim/topdown/moves/move_graph.h"

namespace roomsmith::topdown {

// Finds places for a room's contents: on floor that is free to reach, in a style, and apart from
// what is already there.
class PlacementFinder {
 public:
  PlacementFinder(RoomCanvas& canvas, Random& random);

  // To be called when terrain has changed.
  void refresh();
  int count(bool with_route) const;

  // The best of a sample. It favors cells with at most `group` images.
  std::optional<Cell> find(ContentPlacement style, Tile tile, int group);
  // The floor nearest to `prize` on the way there from the route, if a guard can stand on it.
  std::optional<Cell> find_post(Cell prize, Tile guard) const;
  bool can_hold(Cell cell, Tile tile) const;
  void put(Cell cell, Tile tile);

 private:
  int fit(ContentPlacement style, Cell cell) const;
  void crowd(Cell cell);

  RoomCanvas& canvas_;
  Random& random_;
  MoveGraph graph_;
  Mask reachable_;
  Grid<int> from_route_;
  Grid<int> elbow_room_;  // to the nearest item or door, up to a limit
  std::vector<Cell> cells_;
};

}  // namespace roomsmith::topdown
