#pragma once

#include "core/editors/godot_tiles.h"
#include "output/editors/atlas.h"

namespace roomsmith {

// Returns the text of our TileSet resource, with collision, terrains and each tile's name and role.
std::string godot_tile_set_text(const TileAtlas& atlas, std::span<const EditorLevel> levels);

inline GodotTileId godot_tile_of(int atlas_number) {
  return {0, atlas_number % TileAtlas::columns, atlas_number / TileAtlas::columns};
}

}  // namespace roomsmith
