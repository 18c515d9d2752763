#pragma once

#include <string_view>

#include "output/pictures/image.h"

namespace roomsmith {

// Draws a sprite in the center of a tile. Returns false if no sprite has that name.
bool draw_sprite(Image& image, CellRect tile, std::string_view name, Color color,
                 Side facing = Side::east);
// The same for a sprite that points north as it is drawn, such as spikes.
void draw_upright_sprite(Image& image, CellRect tile, std::string_view name, Color color,
                         Side facing);

}  // namespace roomsmith
