#include "output/pages/replay_sprites.h"

#include "output/pictures/scene_painter.h"
#include "output/pictures/sprites.h"

namespace roomsmith {

ReplaySprites::ReplaySprites() {
  Image player({tile_pixels, tile_pixels}, see_through);
  draw_sprite(player, player.cells(), "start", player_color);
  add(player);
}

int ReplaySprites::add(const Image& picture) {
  const std::string bytes(reinterpret_cast<const char*>(picture.values().data()),
                          picture.values().size() * sizeof(Color));
  const auto [entry, is_new] = numbers_.emplace(bytes, static_cast<int>(pictures_.size()));
  if (is_new) pictures_.push_back(picture);
  return entry->second;
}

int ReplaySprites::add_figure(const TileDefinition& kind) {
  if (const auto known = figures_.find(kind.name); known != figures_.end()) return known->second;
  Image figure({tile_pixels, tile_pixels}, see_through);
  if (kind.role == TileRole::moving_platform) {
    draw_sprite(figure, figure.cells(), "platform", kind.color);
  } else {
    draw_figure(figure, figure.cells(), kind);
  }
  return figures_[kind.name] = add(figure);
}

int ReplaySprites::add_shot(Cell offset) {
  const Side along_row = offset.x > 0 ? Side::east : Side::west;
  const Side along_column = offset.y > 0 ? Side::south : Side::north;
  Image shot({tile_pixels, tile_pixels}, see_through);
  draw_sprite(shot, shot.cells(), "shot", player_color, offset.y == 0 ? along_row : along_column);
  return add(shot);
}

Image ReplaySprites::sheet() const {
  const auto count = static_cast<int>(pictures_.size());
  const Size places{std::min(count, columns), (count + columns - 1) / columns};
  Image image({places.width * tile_pixels, places.height * tile_pixels}, see_through);
  for (int i = 0; i < count; ++i) paste(image, pictures_[i], places.cell(i) * tile_pixels);
  return image;
}

}  // namespace roomsmith
