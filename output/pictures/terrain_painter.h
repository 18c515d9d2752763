#pragma once

#include "core/game.h"
#include "output/pictures/image.h"

namespace roomsmith {

constexpr int tile_pixels = 16;

// Paints one tile of the terrain that fills its whole cell and joins its neighbors.
class TerrainPainter {
 public:
  // By Side: whether the same terrain continues there.
  using Joins = std::array<bool, 4>;

  TerrainPainter(Image& image, CellRect tile, Joins joins)
      : image_(image), tile_(tile), joins_(joins) {}

  void wall(Color color, const GameDrawingStyle& look);
  // A wall that is dark where it has wall on every side, so that chambers stand out.
  void bedrock(Color color, const GameDrawingStyle& look);
  void block(Color color);
  void hollow(Color color, bool has_ripples, Color floor);
  void door(Color color);
  void ice(Color color);
  void shadow_of_wall();

 private:
  bool continues(Side side) const { return joins_[static_cast<size_t>(side)]; }
  // The strip of the tile along one of its sides.
  CellRect edge(Side side, int thickness) const;

  Image& image_;
  CellRect tile_;
  Joins joins_;
};

}  // namespace roomsmith
