#pragma once

#include <optional>
#include <vector>

#include "core/tables.h"
#include "generator/canvas.h"
#include "generator/tile_weights.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {

// Draws once from the contents table for each floor tile that could hold something.
std::vector<Tile> draw_contents(RoomCanvas& canvas, const TileWeights& tile_weights,
                                TableSampler& sampler);

// Places these contents, and whatever else the counts require, in `style` or in styles drawn from
// the placement table. Mirrored cells are filled together. It also adds pickups to pay every price
// on the way to an item.
void furnish(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
             std::vector<Tile> contents, std::optional<ContentPlacementStyle> style = std::nullopt);

// Builds vaults behind this kind of lock, each with a new item in it, until the room has `wanted`
// such locks or no space is left. It also adds the keys for them.
void add_locked_vaults(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                       Tile lock, int wanted);

}  // namespace roomsmith::topdown
