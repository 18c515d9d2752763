#pragma once

#include "core/room.h"
#include "input/json_node.h"

namespace roomsmith {

// A JSON room includes its own tiles and resources, so it needs no config. Tiles and resources from
// the user's config override them, and glyphs that its legend lacks are looked up in `tiles`.
Room read_room_json(const JsonNode& file, const JsonNode& config, const TileSet& tiles);

// Reads only the tile set, for a room whose grid is stored in an editor's own format.
std::shared_ptr<const TileSet> read_legend(const JsonNode& file, const JsonNode& config,
                                           const TileSet& tiles);

// Returns the room's tags, origin and playtest as JSON.
std::string stored_notes(const JsonNode& file);

}  // namespace roomsmith
