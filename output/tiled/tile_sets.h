// The tile set that is embedded in an exported map, in Tiled's JSON. Its tiles carry our tiles'
// properties, so that a game can set up collisions from them.
#pragma once

#include <map>

#include "core/editors/tiled_tile_set.h"
#include "output/editors/atlas.h"
#include "output/json.h"

namespace roomsmith {

// If the room's `tiles` define a kind of tile, that definition overrides the atlas's.
JsonDocument embedded_tile_set(const TileAtlas& atlas, const TileSet& tiles);

// Returns a copy of the designer's tile set, with paths relative to the map. `written` gives our
// tile for each id that the map uses. Throws when the set lacks what a game needs to load it.
JsonDocument embedded_tile_set(const UserTileSet& tile_set, const std::map<int, Tile>& written,
                               const TileSet& tiles);

}  // namespace roomsmith
