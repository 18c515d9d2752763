#pragma once

#include <vector>

#include "core/room.h"

namespace roomsmith {

// Returns the tiles that a room's legend describes, so that it can be played and edited with no
// config. Beside the room's own tiles, these are the ones that can appear in play, or when a
// designer moves an entity or turns a tile.
// `spare` tiles count as if the room used them.
std::vector<Tile> legend_tiles(const Room& room, const std::vector<Tile>& spare = {});

}  // namespace roomsmith
