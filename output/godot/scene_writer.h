#pragma once

#include "core/editors/godot_tiles.h"
#include "output/editors/atlas.h"

namespace roomsmith {

// Writes scenes for Godot 4.3 and later. The arguments must outlive it.
class GodotSceneWriter {
 public:
  // `users_set` is null for our own tile set. Its path is written as it is given.
  GodotSceneWriter(const TileAtlas& atlas, const GodotTileSet* users_set,
                   const TileMapping& mapping);

  // Throws if the designer's tile set has no tile for some terrain.
  std::string room(const EditorLevel& level) const;
  // Returns a scene with an instance of each level's scene in its place.
  std::string dungeon(const std::string& name, std::span<const EditorLevel> levels) const;

 private:
  class RoomSceneBuilder;

  const TileAtlas& atlas_;
  const GodotTileSet* users_set_;
  const TileMapping& mapping_;
  Size tile_size_;
};

}  // namespace roomsmith
