#include "output/pictures/image.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <cctype>
#include <new>
#include <span>

namespace roomsmith {
namespace {

constexpr std::string_view letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.-_,:'!?+";
// An octal digit for each of a letter's five rows of three pixels, from the top.
constexpr std::array<int, letters.size()> letter_shapes{
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247,
    000002, 000700, 000007, 000024, 002020, 022000, 022202, 061202, 002720};

}  // namespace

void fill(Image& image, CellRect box, Color color, int opacity_percent) {
  for (const Cell cell : box) {
    if (!image.contains(cell)) continue;
    image[cell] = opacity_percent == 100 ? color : mix(image[cell], color, opacity_percent);
  }
}

void frame(Image& image, CellRect box, Color color) {
  for (const Cell pixel : box) {
    if (image.contains(pixel) && !box.inset(2).contains(pixel)) image[pixel] = color;
  }
}

void paste(Image& image, const Image& part, Cell corner) {
  for (const Cell cell : part.cells()) {
    if (image.contains(corner + cell)) image[corner + cell] = part[cell];
  }
}

Image enlarged(const Image& image, int times) {
  Image large({image.size().width * times, image.size().height * times});
  for (const Cell cell : image.cells()) fill(large, {cell * times, times, times}, image[cell]);
  return large;
}

Image shrunk(const Image& image, int times) {
  Image small({image.size().width / times, image.size().height / times});
  for (const Cell cell : small.cells()) {
    std::array<int, 3> sums{};
    for (const Cell source : CellRect{cell * times, times, times}) {
      sums = {sums[0] + image[source].red, sums[1] + image[source].green,
              sums[2] + image[source].blue};
    }
    const auto mean = [&](size_t i) { return static_cast<uint8_t>(sums[i] / (times * times)); };
    small[cell] = {mean(0), mean(1), mean(2)};
  }
  return small;
}

void draw_text(Image& image, Cell corner, std::string_view text, Color color, int scale) {
  for (const char letter : text) {
    const size_t index =
        letters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
    const int shape = index == std::string_view::npos ? 0 : letter_shapes[index];
    for (const Cell dot : CellRect{{0, 0}, 3, 5}) {
      if ((shape >> (14 - dot.y * 3 - dot.x)) & 1)
        fill(image, {corner + dot * scale, scale, scale}, color);
    }
    corner.x += letter_size.width * scale;
  }
}

std::string encode_png(const Image& image, std::optional<Color> clear) {
  static_assert(sizeof(Color) == 3);
  // PNG filters are turned off. Deflate finds the repeated tiles by itself, so trying all five
  // filters on each row only wastes time.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
  std::string png;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
  };
  const Size size = image.size();
  std::vector<uint8_t> with_alpha;
  for (const Color color : clear ? std::span(image.values()) : std::span<const Color>()) {
    with_alpha.insert(with_alpha.end(), {color.red, color.green, color.blue,
                                         static_cast<uint8_t>(color == clear ? 0 : 255)});
  }
  const void* pixels = clear ? static_cast<const void*>(with_alpha.data()) : image.values().data();
  if (stbi_write_png_to_func(append, &png, size.width, size.height, clear ? 4 : 3, pixels, 0) ==
      0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace roomsmith
