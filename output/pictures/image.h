#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/grid/grid.h"
#include "core/tiles/tiles.h"

namespace roomsmith {

using Image = Grid<Color>;

constexpr Color see_through{255, 0, 254};

// Whatever falls outside the image is left out.
void fill(Image& image, CellRect box, Color color, int opacity_percent = 100);
// Draws a line two pixels wide along the inside of the box.
void frame(Image& image, CellRect box, Color color);
void paste(Image& image, const Image& part, Cell corner);
Image enlarged(const Image& image, int times);
Image shrunk(const Image& image, int times);

// The font has digits, capital letters and a few marks. Any other byte is left blank.
constexpr Size letter_size{4, 5};  // with the gap after it
void draw_text(Image& image, Cell corner, std::string_view text, Color color, int scale);

// Pixels of the color `clear` come out transparent.
std::string encode_png(const Image& image, std::optional<Color> clear = std::nullopt);
// Gives the same picture as `encode_png(enlarged(image, times))`, in less time.
std::string encode_enlarged_png(const Image& image, int times);

}  // namespace roomsmith
