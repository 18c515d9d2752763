#pragma once

#include "core/room.h"
#include "output/pictures/image.h"

namespace roomsmith {

constexpr int tile_pixels = 16;

inline Box pixels_of(Cell cell) { return {cell * tile_pixels, tile_pixels, tile_pixels}; }

// Of the commonest floor, which is drawn under everything that stands.
Color floor_color(const Room& room);

Image draw_room(const Room& room);
// The same, with what is left in these cells once their thing has been taken or has moved away.
Image draw_room(const Room& room, const Mask& vacated);

// Enlarged by `scale`, or by less where the picture would be huge.
std::string room_png(const Image& picture, int scale);

}  // namespace roomsmith
