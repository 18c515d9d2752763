#pragma once

#include <string_view>

#include "output/pictures/image.h"

namespace roomsmith {

// Draws a thing that stands on floor in the middle of a tile. False if no sprite has that name.
bool draw_sprite(Image& image, Box tile, std::string_view name, Color color);

}  // namespace roomsmith
