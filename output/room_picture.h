#pragma once

#include "core/room.h"
#include "output/image.h"

namespace roomsmith {

constexpr int tile_pixels = 16;

inline Box pixels_of(Cell cell) { return {cell * tile_pixels, tile_pixels, tile_pixels}; }

// Of the commonest floor, which is drawn under everything that stands.
Color floor_color(const Room& room);

Image draw_room(const Room& room);

// Enlarged by `scale`, or by less where the picture would be huge.
std::string room_png(const Image& picture, int scale);

}  // namespace roomsmith
