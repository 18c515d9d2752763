#include "core/editors/tiled_tile_set.h"

#include <algorithm>

namespace roomsmith {

TiledTile TiledTileSet::tile(int id) const {
  const auto found = described.find(id);
  return found != described.end() ? found->second : TiledTile{{name, id}, tile_size};
}

PixelRectangle TiledTileSet::picture_in(PixelPoint box, Size picture) const {
  if (std::min(picture.width, picture.height) <= 0) return {offset, box};
  PixelPoint scale{box.x / picture.width, box.y / picture.height};
  if (keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const PixelPoint size{picture.width * scale.x, picture.height * scale.y};
  return {{(box.x - size.x) / 2 + offset.x * scale.x, (box.y - size.y) / 2 + offset.y * scale.y},
          size};
}

}  // namespace roomsmith
