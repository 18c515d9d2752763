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
  std::vector<std::string> names;  // the names of its groups, and then its own
  PixelPoint offset = {};          // including the offsets of its groups
  bool is_hidden = false;          // it or one of its groups is hidden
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

// Returns the layers from the bottom up, with groups flattened. `cell` is the map's tile size.
std::vector<TiledLayer> read_tiled_layers(const JsonNode& map, PixelPoint cell);

// Returns a layer's offset, nudged so that no picture lies exactly between two cells.
// `picture_offset` is the offset that the tile set adds to the picture.
PixelPoint offset_without_ties(const TiledLayer& layer, PixelPoint picture_offset, PixelPoint cell);

// Returns the rectangle in which a layer draws a tile that is stored at cell 0,0.
TileRectangle footprint_in_layer(const TiledLayer& layer, const TiledTileSet& set, Size picture,
                                 Gid gid, PixelPoint cell);

// The cells that an infinite map draws tiles on.
CellRect drawn_bounds(const JsonNode& map, const std::vector<TiledLayer>& layers,
                      const TiledTileSets& tile_sets, PixelPoint cell);

}  // namespace roomsmith
