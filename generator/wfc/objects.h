// An object is a thing of several tiles that the examples only ever show in one arrangement, such
// as a statue of 2x2 or a pipe:
//
//     <>     Each `<` has a `>` to its right, and each `>` a `<` to its left, so both are parts.
//     []     A part keeps the neighbors that it always had: other parts, and what it stood on.
//     ##
#pragma once

#include <bitset>

#include "core/grid/grid_transform.h"
#include "generator/canvas.h"

namespace roomsmith {

struct TileObject {
  std::vector<TileAt> parts;
  std::vector<TileAt> supports = {};  // the other tiles that it needs, such as its ground
  bool is_whole = true;

  CellRect box() const;
};

// Returns the cell's terrain. Items, doors, locks and teleporters count as floor, because they are
// placed after the terrain.
Tile terrain_of(const Room& room, Cell cell, const BasicTiles& basics);
// Returns the terrain inside the room's border.
Grid<Tile> inner_terrain(const Room& room, const BasicTiles& basics);

class ExampleObjects {
 public:
  explicit ExampleObjects(const GeneratorSettings& settings);

  bool any() const { return is_part_.any(); }
  bool is_part(Tile tile) const { return is_part_[tile]; }
  // The different objects of the examples, each with its box at 0,0.
  const std::vector<TileObject>& samples() const { return samples_; }

  // Groups all the parts in a grid of terrain into objects, whole or not.
  std::vector<TileObject> find_in(const Grid<Tile>& terrain) const;
  // Returns the object's parts as they lie in `box` after a flip from left to right, or else as
  // they are. The object stays upright unless each part has a mirror image.
  std::vector<TileAt> moved_to(const TileObject& object, CellRect box, bool flips_x) const;
  // Transforms the terrain of an example, and leaves its objects whole or takes them out.
  Grid<Tile> transformed_whole(const Grid<Tile>& terrain, GridTransform turn) const;

 private:
  using TileSetBits = std::bitset<256>;
  struct Neighbors {
    TileSetBits tiles;
    int times = 0;
    bool are_needed = false;  // a part with another neighbor on this side is broken
  };

  void note_neighbors(const Grid<Tile>& terrain);
  void find_parts();
  bool is_bond(Tile tile, Side side) const;
  void find_needed_neighbors();
  void collect_samples(const std::vector<Grid<Tile>>& examples);
  Neighbors& beside(Tile tile, Side side) { return neighbors_[tile][static_cast<size_t>(side)]; }
  const Neighbors& beside(Tile tile, Side side) const {
    return neighbors_[tile][static_cast<size_t>(side)];
  }

  const TileSet& tiles_;
  BasicTiles basics_;
  std::vector<std::array<Neighbors, 4>> neighbors_;
  TileSetBits is_part_;
  std::vector<TileObject> samples_;
};

}  // namespace roomsmith
