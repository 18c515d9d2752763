#pragma once

#include "core/grid/grid.h"
#include "core/random.h"
#include "output/json.h"

namespace roomsmith {

// The tiles that a layer's auto-layer rules draw over the values of its source layer. LDtk shows
// and games load what the file holds, so the rules must be run here. Where a rule draws by chance
// or by noise, the draw is ours, and LDtk's own replaces it when the level is edited.
JsonDocument auto_layer_tiles(const JsonDocument& layer, const JsonDocument& source,
                              const JsonDocument& tile_set, const Grid<int>& values, Seed seed);

}  // namespace roomsmith
