#pragma once

#include <span>
#include <string>

#include "core/editors/tiled_tile_set.h"
#include "output/editors/atlas.h"

namespace roomsmith {

// Writes Tiled maps: terrain as a tile layer, doors and entities as objects, scores as properties.
class TiledWriter {
 public:
  // Uses our own tile set, which is embedded in each map.
  explicit TiledWriter(const TileAtlas& atlas);
  // Uses the designer's tile set, whose path is relative to the maps' folder. The tile set and the
  // mapping must outlive the writer.
  TiledWriter(const UserTileSet& tile_set, const TileMapping& mapping, const TileSet& game,
              bool embeds);

  // Both throw when the designer's tile set has nothing for some terrain, or cannot be embedded.
  std::string tmj(const EditorLevel& level) const;
  std::string tmx(const EditorLevel& level) const;

  // Returns a .world file for levels that have places. Their map files have this extension.
  std::string world(std::span<const EditorLevel> levels, const std::string& extension) const;

 private:
  class MapBuilder;

  std::string text_of(const EditorLevel& level, bool as_xml) const;

  const TileAtlas* atlas_ = nullptr;
  const UserTileSet* foreign_ = nullptr;
  const TileMapping* mapping_ = nullptr;
  bool embeds_ = false;
  Size cell_;  // in pixels
};

}  // namespace roomsmith
