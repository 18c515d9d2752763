#pragma once

#include "core/tables.h"
#include "core/tiles/tiles.h"
#include "input/json_node.h"

namespace roomsmith {

// Every table is there afterward, and can be drawn from; only `doors` may be empty.
WeightTables read_tables(const JsonNode& node, const TileSet& tiles);

}  // namespace roomsmith
