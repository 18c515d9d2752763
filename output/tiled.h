#pragma once

#include <span>
#include <string>

#include "core/tile_mapping.h"
#include "output/atlas.h"

namespace roomsmith {

// Writes Tiled maps: terrain as a tile layer, doors and entities as objects, scores as properties.
class TiledWriter {
 public:
  // With our tile set, embedded in each map.
  explicit TiledWriter(const Atlas& atlas);
  // With the designer's, whose path is from the maps' folder. Both must outlive the writer.
  TiledWriter(const ForeignTileSet& tile_set, const TileMapping& mapping);

  // Both throw when the designer's tile set has nothing for some terrain.
  std::string tmj(const EditorLevel& level) const;
  std::string tmx(const EditorLevel& level) const;

  // A .world of levels that have places, in files of this extension.
  std::string world(std::span<const EditorLevel> levels, const std::string& extension) const;

 private:
  struct Map;

  // 0 when there is none.
  int gid(const Room& room, Tile tile, unsigned neighbors) const;
  Map map_of(const EditorLevel& level) const;

  const Atlas* atlas_ = nullptr;
  const ForeignTileSet* foreign_ = nullptr;
  const TileMapping* mapping_ = nullptr;
  Size tile_size_;
};

}  // namespace roomsmith
