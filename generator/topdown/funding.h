#pragma once

#include <optional>

#include "generator/tile_weights.h"
#include "generator/topdown/placement_finder.h"

namespace roomsmith::topdown {

// Whether the player's starting resources, or items that the tables and counts allow, could pay for
// a tile so many times.
bool can_be_funded(const RoomCanvas& canvas, const TileWeights& tile_weights, Tile priced,
                   int times);

// Adds keys and other pickups until those that are free to reach can pay for all the items behind a
// price, together. An item that cannot be paid for is removed, unless it is pinned.
void fund_prices(RoomCanvas& canvas, const TileWeights& tile_weights, PlacementFinder& placement);

}  // namespace roomsmith::topdown
