#pragma once

#include <vector>

#include <optional>
#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/tile_weights.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {

// One draw from the contents table for each tile of floor that could hold something.
std::vector<Tile> draw_contents(RoomCanvas& canvas, const TileWeights& tile_weights,
                                TableSampler& sampler);

// Places these, and whatever else the counts demand, in `style` or in styles from the placement
// table. Mirrored places are filled together. Every price in the way of an item is funded.
void furnish(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
             std::vector<Tile> contents, std::optional<ContentPlacement> style = std::nullopt);

// Builds vaults behind this lock, each with a new item in it, until the room has `wanted` such
// locks or no place is left. Their keys are funded.
void add_locked_vaults(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                       Tile lock, int wanted);

}  // namespace roomsmith::topdown
