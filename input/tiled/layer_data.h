#pragma once

#include <cstdint>
#include <vector>

#include "core/editors/tiled_tile_set.h"
#include "core/grid/grid.h"
#include "input/json_node.h"

namespace roomsmith {

// A rectangle of a tile layer: all of it, or one chunk of an infinite one.
struct TileLayerChunk {
  CellRect box;
  std::vector<Gid> gids;
};

// `bytes_left` is how many more bytes the map's layers may decompress to.
std::vector<TileLayerChunk> read_chunks(const JsonNode& layer, int64_t& bytes_left);

}  // namespace roomsmith
