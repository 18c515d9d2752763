#pragma once

#include "core/tables.h"
#include "core/tiles.h"
#include "input/node.h"

namespace roomsmith {

// Every table is there afterward, and can be drawn from; only `doors` may be empty.
Tables read_tables(const Node& node, const TileSet& tiles);

}  // namespace roomsmith
