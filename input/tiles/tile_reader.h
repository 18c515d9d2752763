// Tiles and resources, as configs and room files both write them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/tiles/tiles.h"
#include "input/json_node.h"

namespace roomsmith {

Resource read_resource(const JsonNode& node);

// Returns the resource's index. Errors point at `node`, which is where the name was written.
int resource_named(const std::vector<Resource>& resources, const std::string& name,
                   const JsonNode& node);

// A tile with no effects of its own gets those of its role from `role_effects`. Its enemy is read
// by `read_enemy`.
TileDefinition read_tile(const JsonNode& node, const std::string& name, const std::string& glyph,
                         const std::vector<Resource>& resources, const JsonNode& role_effects);

std::shared_ptr<const TileSet> read_tile_set(const JsonNode& config);

// Errors point at `node`, which has the name as its value or as its key.
Tile tile_named(const TileSet& tiles, const std::string& name, const JsonNode& node);

}  // namespace roomsmith
