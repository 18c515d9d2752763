#pragma once

#include <optional>
#include <vector>

#include "core/grid/updated_distances.h"
#include "generator/canvas.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {

// Finds cells for a room's contents: floor that is free to reach, suits a placement style, and is
// away from what is already there.
class PlacementFinder {
 public:
  PlacementFinder(RoomCanvas& canvas, Random& random);

  // Must be called after the terrain has changed.
  void refresh();
  int count(bool with_route) const;

  // Returns the best cell of a random sample. It prefers cells whose orbit has at most `group`
  // cells.
  std::optional<Cell> find(ContentPlacementStyle style, Tile tile, int group);
  // Returns the cell nearest to `prize`, on the way there from the route, that a guard can stand
  // on.
  std::optional<Cell> find_post(Cell prize, Tile guard) const;
  bool can_hold(Cell cell, Tile tile) const;
  void put(Cell cell, Tile tile);

 private:
  std::vector<Cell> direct_route();
  int fit(ContentPlacementStyle style, Cell cell) const;
  void crowd(Cell cell);

  RoomCanvas& canvas_;
  Random& random_;
  UpdatedDistances from_anchors_;
  UpdatedDistances from_first_anchor_;
  UpdatedDistances from_route_;
  Grid<int> elbow_room_;  // the distance to the nearest entity or door, up to a limit
  std::vector<Cell> cells_;
};

}  // namespace roomsmith::topdown
