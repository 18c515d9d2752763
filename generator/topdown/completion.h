// The steps that turn fresh or inherited terrain into a finished room.
#pragma once

#include "generator/canvas.h"
#include "generator/tile_weights.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {

void trim_and_repair(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

// A vault's walls can enclose a rock or spikes. Such tiles are replaced by the surrounding tile.
void fill_buried(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random);

void meet_counts_and_furnish(RoomCanvas& canvas, const TileWeights& tile_weights,
                             TableSampler& sampler, std::vector<Tile> contents,
                             std::optional<ContentPlacementStyle> style = std::nullopt);

// Adds shortcuts, contents, mechanics and encounters, all drawn afresh.
void furnish_repaired_room(RoomCanvas& canvas, const TileWeights& tile_weights,
                           TableSampler& sampler);

}  // namespace roomsmith::topdown
