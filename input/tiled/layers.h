// The layers of a Tiled map, and where on the grid Tiled draws their tiles.
#pragma once

#include <string>
#include <vector>

#include "input/editors/layered_room_builder.h"
#include "input/tiled/layer_data.h"
#include "input/tiled/tile_sets.h"

namespace roomsmith {

struct TiledLayer {
  JsonNode node;
  std::vector<std::string> names;  // its groups', and then its own
  PixelPoint offset = {};          // its groups' included
  bool is_hidden = false;          // itself, or by a group
  std::vector<TileLayerChunk> patches = {};

  bool is_of_tiles() const { return node["type"].text() == "tilelayer"; }

  template <class Visit>
  void for_each_tile(Visit visit) const {
    for (const TileLayerChunk& patch : patches) {
      const Gid* gid = patch.gids.data();
      for (const Cell cell : patch.box) {
        if (without_flips(*gid) != 0) visit(cell, *gid);
        ++gid;
      }
    }
  }
};

// From the bottom up, with the groups opened. `cell` is the size of the map's tiles.
std::vector<TiledLayer> read_tiled_layers(const JsonNode& map, PixelPoint cell);

// A layer's offset, with ties settled for a picture that its tile set moves by `picture_offset`.
PixelPoint offset_without_ties(const TiledLayer& layer, PixelPoint picture_offset, PixelPoint cell);

// Where a layer draws a tile that it holds at 0,0.
TileRectangle footprint_in_layer(const TiledLayer& layer, const TiledTileSet& set, Size picture,
                                 Gid gid, PixelPoint cell);

// The cells that an infinite map draws tiles on.
Box drawn_bounds(const JsonNode& map, const std::vector<TiledLayer>& layers,
                 const TiledTileSets& tile_sets, PixelPoint cell);

}  // namespace roomsmith
