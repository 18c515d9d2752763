#pragma once

#include "core/editors/tile_mapping.h"
#include "input/json_node.h"

namespace roomsmith {

// Reads the config's `tiled`, `ldtk` or `godot` section.
TileMapping read_mapping(const JsonNode& section, const TileSet& tiles);

// Godot's tiles have no numbers, so such a selector in its section is a mistake.
void refuse_numbered_selectors(const JsonNode& node);

}  // namespace roomsmith
