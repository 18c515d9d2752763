// How the pictures are numbered in the tile set image that we draw for editors.
#pragma once

#include <vector>

#include "core/tiles/tiles.h"

namespace roomsmith {

// A game's tiles, in the order of their pictures.
std::vector<TileDefinition> in_atlas_order(const TileSet& game);

bool is_drawn_as_wall(const TileDefinition& kind);

// Walls, pits, water and ice have 16 pictures, one for each set of sides on which the same tile
// continues. Other tiles have one.
int atlas_picture_count(const TileDefinition& kind);

}  // namespace roomsmith
