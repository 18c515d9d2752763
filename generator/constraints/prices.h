#pragma once

#include <vector>

#include "generator/tile_weights.h"

namespace roomsmith {

// Throws when the rooms must hold an item or a lock that no player could pay for, with all that the
// starting resources, the tables and the counts allow. `pinned_counts` is by tile.
void refuse_unaffordable(const GeneratorSettings& settings, const TileWeights& tile_weights,
                         const std::vector<int>& pinned_counts);

}  // namespace roomsmith
