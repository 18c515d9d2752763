#include "output/pictures/room_picture.h"

#include <algorithm>

#include "output/pictures/sprites.h"
#include "sim/game_rule_functions.h"

namespace roomsmith {
namespace {

constexpr int full = tile_pixels;

// The strip of a tile along one of its sides.
CellRect edge_of(CellRect tile, Side side, int thickness) {
  const int far = full - thickness;
  if (is_horizontal_wall(side))
    return {tile.corner + Cell{0, side == Side::south ? far : 0}, full, thickness};
  return {tile.corner + Cell{side == Side::east ? far : 0, 0}, thickness, full};
}

class RoomPainter {
 public:
  RoomPainter(const Room& room, const Mask& vacated)
      : room_(room),
        look_(room.tiles->game().look),
        vacated_(vacated),
        image_({room.size().width * full, room.size().height * full}),
        floor_color_(floor_color(room)) {}

  Image paint() {
    for (const Cell cell : room_.cells()) {
      const TileDefinition& kind = room_.kind(cell);
      if (vacated_[cell] != 0 && kind.role != TileRole::moving_platform) {
        floor(cell, floor_color_);
        continue;
      }
      if (kind.sprite == "wall") {
        wall(cell, kind.color);
      } else if (kind.sprite == "pit" || kind.sprite == "water") {
        hollow(cell, kind);
      } else if (kind.sprite == "door") {
        door(cell, kind.color);
      } else {
        floor(cell, kind.sprite == "floor" ? kind.color : floor_color_);
        if (kind.sprite == "block") block(cell, kind.color);
        draw_sprite(image_, pixels_of(cell), holds_its_platform(cell) ? "platform" : kind.sprite,
                    kind.color);
      }
      if (kind.role == TileRole::item && room_.behavior(cell).priced) price_tag(cell);
    }
    return std::move(image_);
  }

 private:
  // A tile at the room's edge counts as continuing beyond it.
  bool continues(Cell cell, Side side) const {
    const Cell next = cell + toward(side);
    return !room_.grid.contains(next) || room_.grid[next] == room_.grid[cell];
  }

  bool holds_its_platform(Cell cell) const {
    return vacated_[cell] == 0 && room_.tiles->game().simulation.starts_with_platform(room_, cell);
  }

  void floor(Cell cell, Color color) {
    // The sky is plain, and lighter toward the horizon.
    if (look_.has_sky)
      return fill(image_, pixels_of(cell), lighter(color, 14 * cell.y / room_.size().height));
    fill(image_, pixels_of(cell), (cell.x + cell.y) % 2 == 0 ? color : darker(color, 7));
    const Cell above = cell + toward(Side::north);
    if (room_.grid.contains(above) && room_.kind(above).sprite == "wall") {
      fill(image_, edge_of(pixels_of(cell), Side::north, 3), black, 25);
    }
  }

  void wall(Cell cell, Color color) {
    const CellRect tile = pixels_of(cell);
    fill(image_, tile, color);
    for (const int course : {0, 1}) {
      const Cell corner = tile.corner + Cell{0, course * full / 2};
      fill(image_, {corner + Cell{0, full / 2 - 1}, full, 1}, darker(color, 10));
      fill(image_, {corner + Cell{3 + course * full / 2, 0}, 1, full / 2}, darker(color, 10));
    }

    if (!continues(cell, Side::south))
      fill(image_, edge_of(tile, Side::south, look_.wall_face), darker(color, 32));
    if (!continues(cell, Side::north))
      fill(image_, edge_of(tile, Side::north, look_.wall_top), lighter(color, 35));
    for (const Side side : {Side::east, Side::west}) {
      if (!continues(cell, side)) fill(image_, edge_of(tile, side, 1), darker(color, 40));
    }
  }

  void block(Cell cell, Color color) {
    const CellRect tile = pixels_of(cell);
    fill(image_, tile, darker(color, 45));
    fill(image_, {tile.corner, full - 2, full - 2}, lighter(color, 30));
    fill(image_, tile.inset(2), color);
  }

  void hollow(Cell cell, const TileDefinition& kind) {
    const CellRect tile = pixels_of(cell);
    fill(image_, tile, kind.color);
    if (kind.sprite == "water") {
      fill(image_, {tile.corner + Cell{2, 7}, 5, 1}, lighter(kind.color, 35));
      fill(image_, {tile.corner + Cell{9, 12}, 5, 1}, lighter(kind.color, 35));
    }
    if (!continues(cell, Side::north))
      fill(image_, edge_of(tile, Side::north, 4), darker(floor_color_, 45));
    for (const Side side : all_sides) {
      if (!continues(cell, side)) fill(image_, edge_of(tile, side, 1), lighter(floor_color_, 10));
    }
  }

  void door(Cell cell, Color color) {
    const CellRect tile = pixels_of(cell);
    fill(image_, tile, color);
    for (int plank = 4; plank < full; plank += 4) {
      fill(image_, {tile.corner + Cell{plank, 0}, 1, full}, darker(color, 22));
    }
    fill(image_, {tile.corner + Cell{10, 7}, 2, 3}, {255, 236, 170});
    for (const Side side : all_sides) {
      if (room_.role(cell + toward(side)) != TileRole::door) {
        fill(image_, edge_of(tile, side, 2), darker(color, 55));
      }
    }
  }

  void price_tag(Cell cell) {
    const CellRect tag{pixels_of(cell).corner + Cell{full - 5, full - 7}, 5, 7};
    fill(image_, tag, {255, 210, 60});
    const int price = std::ranges::max(room_.behavior(cell).price);
    draw_text(image_, tag.corner + Cell{1, 1}, price < 10 ? std::to_string(price) : "X", black, 1);
  }

  const Room& room_;
  const GameDrawingStyle& look_;
  const Mask& vacated_;
  Image image_;
  Color floor_color_;
};

}  // namespace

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

Image draw_room(const Room& room) { return draw_room(room, Mask(room.size())); }

Image draw_room(const Room& room, const Mask& vacated) {
  return RoomPainter(room, vacated).paint();
}

std::string room_png(const Image& picture, int scale) {
  constexpr int64_t most_pixels = 4'000'000;
  while (scale > 1 && int64_t{picture.size().area()} * scale * scale > most_pixels) --scale;
  return encode_png(scale > 1 ? enlarged(picture, scale) : picture);
}

}  // namespace roomsmith
