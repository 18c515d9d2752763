#pragma once

#include "core/room.h"
#include "input/config/config.h"

namespace roomsmith {

// A JSON room includes its own tiles and resources, so it needs no config. Tiles and resources from
// the user's config override them, and glyphs that its legend lacks are looked up in the config. A
// room of one of the config's kinds is read under that kind.
Room read_room_json(const JsonNode& file, const Config& config);

// Reads all but the grid, for a room whose grid is stored in an editor's own format.
Room read_empty_room(const JsonNode& file, const Config& all_kinds);

// Returns the room's tags, origin and playtest as JSON.
std::string stored_notes(const JsonNode& file);

}  // namespace roomsmith
