// The custom properties of Tiled's maps, tiles and objects.
#pragma once

#include <string>

#include "core/tiles/tiles.h"
#include "output/json.h"

namespace roomsmith {

// Prepares JSON to be a property's text. Control characters are escaped, so that XML can hold it.
std::string as_property_text(const std::string& json);

// A list or an object is written as its JSON.
void add_property(JsonDocument& holder, const std::string& name, const JsonDocument& value);
// Skips null values, and names that the holder already has.
void add_properties(JsonDocument& holder, const JsonDocument& values);

// Returns what a game needs to know about a tile: the user's own properties, its role and its
// price.
JsonDocument properties_of(const TileDefinition& kind, const TileSet& tiles);

}  // namespace roomsmith
