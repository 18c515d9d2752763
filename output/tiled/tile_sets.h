// The tile set within an exported map, in Tiled's JSON. Its tiles carry the properties of ours, so
// that a game can set collision by them.
#pragma once

#include <map>

#include "core/editors/tiled_tile_set.h"
#include "output/editors/atlas.h"
#include "output/json.h"

namespace roomsmith {

// Where the room's `tiles` know a kind, their word on it counts.
JsonDocument embedded_tile_set(const TileAtlas& atlas, const TileSet& tiles);

// A copy of the designer's, with its paths leading from the map. `written` is our tile for each id
// that the map uses. Throws when it lacks what a game needs to load it.
JsonDocument embedded_tile_set(const ForeignTileSet& tile_set, const std::map<int, Tile>& written,
                               const TileSet& tiles);

}  // namespace roomsmith
