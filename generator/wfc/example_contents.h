#pragma once

#include <map>

#include "generator/canvas.h"
#include "generator/tile_weights.h"

namespace roomsmith {

// Learns how often the examples put each item and enemy in each kind of spot. A spot is described
// by the terrain on its four sides, its height above the next obstacle, and what stands to its
// left, so that rows of coins come out as rows.
class ExampleContents {
 public:
  explicit ExampleContents(const GeneratorSettings& settings);

  // Furnishes a repaired room as the examples would, and leaves out what the proof objects to.
  void furnish(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) const;

 private:
  // For each kind of spot, how often it held each tile. Floor stands for nothing.
  std::map<uint64_t, std::vector<Weight>> counts_;
};

// Whether the tile is one of those that are placed in this way.
inline bool is_learned_content(TileRole role) {
  return role == TileRole::item || role == TileRole::enemy;
}

}  // namespace roomsmith
