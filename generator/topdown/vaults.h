// Places rocks, locks and hazards where they serve a purpose.
#pragma once

#include <vector>

#include "core/grid/updated_distances.h"
#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith::topdown {

class VaultBuilder {
 public:
  VaultBuilder(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random)
      : canvas_(canvas), tile_weights_(tile_weights), random_(random) {}

  // Encloses one cell and its mirror images behind a gate, with as clean an outline as possible and
  // without cutting off anything else. Returns the enclosed cells, at most `most` of them, or none
  // if there is no space.
  std::vector<Cell> build(Tile gate, int most);

 private:
  std::vector<Cell> draw_places();
  int count_shut_in();

  RoomCanvas& canvas_;
  const TileWeights& tile_weights_;
  Random& random_;
  std::vector<Cell> leaders_;  // one unpinned cell of each orbit
  UpdatedDistances from_entrance_;
};

// The locks, other than pinned ones, that are not the only way to any item or required tile.
std::vector<Cell> find_idle_locks(const RoomCanvas& canvas);

// Sometimes replaces a tile of a long wall with a hazard, so that the player can choose between a
// short path that hurts and a long safe one.
void add_shortcuts(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

}  // namespace roomsmith::topdown
