#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.h"
#include "core/tiled_tile_set.h"
#include "input/node.h"

namespace roomsmith {

// A rectangle of a tile layer: all of it, or one chunk of an infinite one.
struct Patch {
  Box box;
  std::vector<Gid> gids;
};

// `bytes_left` is what the map's layers may still unpack to.
std::vector<Patch> read_patches(const Node& layer, int64_t& bytes_left);

}  // namespace roomsmith
