#pragma once

#include "core/editors/tile_mapping.h"
#include "input/json_node.h"

namespace roomsmith {

// Reads the config's `tiled` or `ldtk` section.
TileMapping read_mapping(const JsonNode& section, const TileSet& tiles);

}  // namespace roomsmith
