#include "output/pictures/sprites.h"

#include <algorithm>
#include <cmath>

#include "output/pictures/art/sprite.h"

namespace roomsmith {
namespace {

Color ink(char pixel, Color color) {
  switch (pixel) {
    case '+':
      return lighter(color, 45);
    case '-':
      return darker(color, 35);
    case 'o':
      return {20, 16, 26};
    case 'w':
      return {240, 240, 240};
    case 'y':
      return {255, 200, 60};
    case 'r':
      return {235, 70, 70};
    case 'g':
      return {96, 190, 84};
    case 'b':
      return {128, 84, 50};
    case 's':
      return {50, 48, 62};
    case 'u':
      return {70, 130, 220};
    case 'f':
      return {236, 190, 150};
    default:
      return color;
  }
}

const Sprite* sprite_named(std::string_view name) {
  for (const std::span<const Sprite> group :
       {item_sprites(), scenery_sprites(), figure_sprites(), mechanics_sprites(),
        obstacle_sprites(), furniture_sprites()}) {
    const auto found = std::ranges::find(group, name, &Sprite::name);
    if (found != group.end()) return &*found;
  }
  return nullptr;
}

// Mirrors instead of rotating, so that the light still falls from the top left where it can.
Cell turned(Cell pixel, int side, Side facing) {
  if (facing == Side::west || facing == Side::north) pixel.x = side - 1 - pixel.x;
  return is_horizontal_wall(facing) ? Cell{pixel.y, pixel.x} : pixel;
}

// Turns a pixel of a sprite that points north.
Cell tipped(Cell pixel, int side, Side facing) {
  if (facing == Side::south || facing == Side::east) pixel.y = side - 1 - pixel.y;
  return is_horizontal_wall(facing) ? pixel : Cell{pixel.y, pixel.x};
}

bool draw_pixels(Image& image, CellRect tile, std::string_view name, Color color, Side facing,
                 Cell (*move)(Cell pixel, int side, Side facing)) {
  const Sprite* const sprite = sprite_named(name);
  if (sprite == nullptr) return false;
  const auto side = static_cast<int>(std::lround(std::sqrt(sprite->pixels.size())));
  const Cell corner = tile.inset((tile.width - side) / 2).corner;
  for (const Cell cell : CellRect{{0, 0}, side, side}) {
    const char pixel = sprite->pixels[cell.y * side + cell.x];
    if (pixel != '.') image[corner + move(cell, side, facing)] = ink(pixel, color);
  }
  return true;
}

}  // namespace

bool draw_sprite(Image& image, CellRect tile, std::string_view name, Color color, Side facing) {
  return draw_pixels(image, tile, name, color, facing, turned);
}

void draw_upright_sprite(Image& image, CellRect tile, std::string_view name, Color color,
                         Side facing) {
  draw_pixels(image, tile, name, color, facing, tipped);
}

}  // namespace roomsmith
