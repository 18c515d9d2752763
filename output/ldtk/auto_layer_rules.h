#pragma once

#include "core/grid/grid.h"
#include "core/random.h"
#include "output/json.h"

namespace roomsmith {

// Returns the tiles that a layer's auto-layer rules draw over the values of its source layer. LDtk
// and games use the tiles that are stored in the file, so we must run the rules ourselves. Rules
// with chance or noise use our random numbers, and LDtk redoes them when the level is edited.
JsonDocument auto_layer_tiles(const JsonDocument& layer, const JsonDocument& source,
                              const JsonDocument& tile_set, const Grid<int>& values, Seed seed);

}  // namespace roomsmith
