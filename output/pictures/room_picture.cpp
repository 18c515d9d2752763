#include "output/pictures/room_picture.h"

#include "output/pictures/scene_painter.h"
#include "output/pictures/sprites.h"

namespace roomsmith {

Color floor_color(const Room& room) {
  const std::vector<int> counts = room.tile_counts();
  Color color{74, 68, 82};
  int most = 0;
  for (size_t tile = 0; tile < counts.size(); ++tile) {
    const TileDefinition& kind = room.tiles->kinds()[tile];
    if (kind.sprite != "floor" || counts[tile] <= most) continue;
    most = counts[tile];
    color = kind.color;
  }
  return color;
}

Image draw_room(const Room& room) {
  const RoomScene scene = scene_of(room, signals_at_start(room));
  const ScenePainter painter(room, scene, floor_color(room));
  Image image({room.size().width * tile_pixels, room.size().height * tile_pixels});
  for (const Cell cell : room.cells()) painter.paint(cell, image, pixels_of(cell));
  return image;
}

Image draw_room(const Room& room, const GameSnapshot& now) {
  const RoomScene scene = scene_of(room, now);
  ScenePainter painter(room, scene, floor_color(room));
  painter.leave_out_platforms();
  Image image({room.size().width * tile_pixels, room.size().height * tile_pixels});
  for (const Cell cell : room.cells()) painter.paint(cell, image, pixels_of(cell));
  static_assert(subtiles_per_tile == tile_pixels);
  const auto place_of = [](Cell cell, SubtileOffset offset) {
    return CellRect{pixels_of(cell).corner + offset, tile_pixels, tile_pixels};
  };
  for (const EntitySnapshot& enemy : now.enemies)
    draw_figure(image, place_of(enemy.cell, enemy.subtile_offset), (*room.tiles)[enemy.tile]);
  for (const Cell shot : now.shots) draw_sprite(image, pixels_of(shot), "shot", {255, 255, 255});
  draw_sprite(image, place_of(now.player, now.subtile_offset), "start", player_color);
  return image;
}

std::string room_png(const Image& picture, int scale) {
  constexpr int64_t most_pixels = 4'000'000;
  while (scale > 1 && int64_t{picture.size().area()} * scale * scale > most_pixels) --scale;
  return encode_enlarged_png(picture, scale);
}

}  // namespace roomsmith
