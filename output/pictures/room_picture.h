#pragma once

#include "core/room.h"
#include "output/pictures/image.h"

namespace roomsmith {

constexpr int tile_pixels = 16;

inline CellRect pixels_of(Cell cell) { return {cell * tile_pixels, tile_pixels, tile_pixels}; }

// Returns the color of the most common floor, which is drawn under every sprite.
Color floor_color(const Room& room);

Image draw_room(const Room& room);
// Draws the `vacated` cells as they look after their item was taken or their occupant has left.
Image draw_room(const Room& room, const Mask& vacated);

// Enlarges the picture by `scale`, or by less if it would be huge.
std::string room_png(const Image& picture, int scale);

}  // namespace roomsmith
