#pragma once

#include "core/tables.h"
#include "core/tiles/tiles.h"
#include "input/json_node.h"

namespace roomsmith {

// The result has every table, and each can be drawn from. Only `doors` and `terrain` may be empty.
WeightTables read_tables(const JsonNode& config, const TileSet& tiles);

}  // namespace roomsmith
