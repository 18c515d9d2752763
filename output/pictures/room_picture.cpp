#include "output/pictures/room_picture.h"

#include "output/pictures/scene_painter.h"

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

std::string room_png(const Image& picture, int scale) {
  constexpr int64_t most_pixels = 4'000'000;
  while (scale > 1 && int64_t{picture.size().area()} * scale * scale > most_pixels) --scale;
  return encode_png(scale > 1 ? enlarged(picture, scale) : picture);
}

}  // namespace roomsmith
