// How the pictures are numbered in the tile set image that we draw for editors.
#pragma once

#include <vector>

#include "core/tiles/tiles.h"

namespace roomsmith {

// A game's tiles, in the order of their pictures.
std::vector<TileKind> in_atlas_order(const TileSet& game);

// Walls and pits have a picture for each set of sides on which they go on, and other tiles have
// one.
int atlas_picture_count(const TileKind& kind);

}  // namespace roomsmith
