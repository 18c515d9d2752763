// Checks that a tile's effects fit its role, and that the tiles and signals that they name exist.
// Each function throws an error that points into `node`, the tile's JSON.
#pragma once

#include "core/tiles/tiles.h"
#include "input/json_node.h"

namespace roomsmith {

// `effects` is where the tile's effects were written, which may be under `role_effects`.
void check_effects_suit_role(const TileDefinition& kind, const JsonNode& node,
                             const JsonNode& effects);

// Checks the tiles that `becomes` and `on` name.
void check_tile_names(const TileDefinition& kind, const JsonNode& node, const TileSet& tiles);

// This is for configs alone, since a room's legend may have a gate without its switch.
void check_signals_are_set(const TileDefinition& kind, const JsonNode& node, const TileSet& tiles);
// Here `node` is where the signal's name was written.
void check_signal_is_set(std::string_view signal, const JsonNode& node, const TileSet& tiles);

}  // namespace roomsmith
