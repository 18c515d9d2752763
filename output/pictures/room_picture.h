#pragma once

#include "core/snapshot.h"
#include "output/pictures/terrain_painter.h"

namespace roomsmith {

inline CellRect pixels_of(Cell cell) { return {cell * tile_pixels, tile_pixels, tile_pixels}; }

// Returns the color of the most common floor, which is drawn under every sprite.
Color floor_color(const Room& room);

// Draws the room as it is before the first move.
Image draw_room(const Room& room);

// Draws one moment of play.
Image draw_room(const Room& room, const GameSnapshot& now);

// Enlarges the picture by `scale`, or by less if it would be huge.
std::string room_png(const Image& picture, int scale);

}  // namespace roomsmith
