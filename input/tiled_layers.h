// The layers of a Tiled map, and where on the grid Tiled draws their tiles.
#pragma once

#include <string>
#include <vector>

#include "input/collage.h"
#include "input/tiled_data.h"
#include "input/tiled_tile_sets.h"

namespace roomsmith {

struct TiledLayer {
  Node node;
  std::vector<std::string> names;  // its groups', and then its own
  Pixels offset = {};              // its groups' included
  bool is_hidden = false;          // itself, or by a group
  std::vector<Patch> patches = {};

  bool is_of_tiles() const { return node["type"].text() == "tilelayer"; }

  template <class Visit>
  void for_each_tile(Visit visit) const {
    for (const Patch& patch : patches) {
      const Gid* gid = patch.gids.data();
      for (const Cell cell : patch.box) {
        if (without_flips(*gid) != 0) visit(cell, *gid);
        ++gid;
      }
    }
  }
};

// From the bottom up, with the groups opened. `cell` is the size of the map's tiles.
std::vector<TiledLayer> read_tiled_layers(const Node& map, Pixels cell);

// A layer's offset, with ties settled for a picture that its tile set moves by `picture_offset`.
Pixels offset_without_ties(const TiledLayer& layer, Pixels picture_offset, Pixels cell);

// Where a layer draws a tile that it holds at 0,0.
Footprint footprint_in_layer(const TiledLayer& layer, const TiledTileSet& set, Size picture,
                             Gid gid, Pixels cell);

// The cells that an infinite map draws tiles on.
Box drawn_bounds(const Node& map, const std::vector<TiledLayer>& layers,
                 const TiledTileSets& tile_sets, Pixels cell);

}  // namespace roomsmith
