#pragma once

#include "core/editors/tile_mapping.h"
#include "input/json_node.h"

namespace roomsmith {

// The config's section `tiled` or `ldtk`.
TileMapping read_mapping(const JsonNode& section, const TileSet& tiles);

}  // namespace roomsmith
