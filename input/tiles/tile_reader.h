// Tiles and resources, as configs and room files both write them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/tiles/tiles.h"
#include "input/json_node.h"

namespace roomsmith {

Resource read_resource(const JsonNode& node);

// Its index. `node` is the place of the name.
int resource_named(const std::vector<Resource>& resources, const std::string& name,
                   const JsonNode& node);

// A tile with no effects of its own has those of its role in `role_effects`. Its enemy is left to
// `read_enemy`.
TileKind read_tile(const JsonNode& node, const std::string& name, const std::string& glyph,
                   const std::vector<Resource>& resources, const JsonNode& role_effects);

std::shared_ptr<const TileSet> read_tile_set(const JsonNode& config);

// The tile that `node` names, by its value or else its key.
Tile tile_named(const TileSet& tiles, const std::string& name, const JsonNode& node);

}  // namespace roomsmith
