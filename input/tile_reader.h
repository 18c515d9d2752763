// Tiles and resources, as configs and room files both write them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/tiles.h"
#include "input/node.h"

namespace roomsmith {

Resource read_resource(const Node& node);

// Its index. `node` is the place of the name.
int resource_named(const std::vector<Resource>& resources, const std::string& name,
                   const Node& node);

// A tile with no effects of its own has those of its role in `role_effects`. Its enemy is left to
// `read_enemy`.
TileKind read_tile(const Node& node, const std::string& name, const std::string& glyph,
                   const std::vector<Resource>& resources, const Node& role_effects);

// Throws when the role belongs to the other game. `node` is its place.
void check_role(const TileKind& kind, bool is_side_view, const Node& node);

std::shared_ptr<const TileSet> read_tile_set(const Node& config);

// The tile that `node` names, by its value or else its key.
Tile tile_named(const TileSet& tiles, const std::string& name, const Node& node);

// The code points of UTF-8 text.
std::vector<std::string_view> split_glyphs(std::string_view text);

}  // namespace roomsmith
