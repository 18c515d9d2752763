// The custom properties of Tiled's maps, tiles and objects.
#pragma once

#include <string>

#include "core/tiles/tiles.h"
#include "output/json.h"

namespace roomsmith {

// JSON as the text of a property. Control characters are escaped, so that XML can hold it all.
std::string as_property_text(const std::string& json);

// A list or an object is written as its JSON.
void add_property(JsonDocument& holder, const std::string& name, const JsonDocument& value);
// Passes over nulls, and names that the holder has already.
void add_properties(JsonDocument& holder, const JsonDocument& values);

// What a game needs to know of a kind of tile: the user's own properties, its role and its price.
JsonDocument properties_of(const TileKind& kind, const TileSet& tiles);

}  // namespace roomsmith
