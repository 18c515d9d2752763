#pragma once

#include "dungeon/chunks/chunk_supply.h"
#include "dungeon/plan/made_to_order.h"

namespace roomsmith {

// Lays out a level, fills it with chunks, and proves it as one room. Chunks that are sound alone
// may still form a trap together, so the chunk at a fault is replaced until there is none. Throws
// an error that names the cause when that fails.
DungeonAndPool join_chunks(ChunkSupply supply, const DungeonSettings& settings,
                           const std::shared_ptr<const TileSet>& tiles, Seed seed);

}  // namespace roomsmith
