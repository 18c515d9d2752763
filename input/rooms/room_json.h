#pragma once

#include "core/room.h"
#include "input/json_node.h"

namespace roomsmith {

// A JSON room brings its own tiles and resources, so it needs no config. Those that the user's
// config gives take their place, and glyphs that its legend lacks are looked up in `tiles`.
Room read_room_json(const JsonNode& file, const JsonNode& config, const TileSet& tiles);

// The tiles alone, for a room whose rows an editor keeps.
std::shared_ptr<const TileSet> read_legend(const JsonNode& file, const JsonNode& config,
                                           const TileSet& tiles);

// The JSON of its tags, origin and playtest.
std::string stored_notes(const JsonNode& file);

}  // namespace roomsmith
