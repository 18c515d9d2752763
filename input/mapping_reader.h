#pragma once

#include "core/tile_mapping.h"
#include "input/node.h"

namespace roomsmith {

// The config's section `tiled` or `ldtk`.
TileMapping read_mapping(const Node& section, const TileSet& tiles);

}  // namespace roomsmith
