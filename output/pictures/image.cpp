#include "output/pictures/image.h"

#include <algorithm>
#include <cctype>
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
  box = box.within(image.cells());
  if (opacity_percent < 100) {
    for (const Cell cell : box) image[cell] = mix(image[cell], color, opacity_percent);
    return;
  }
  for (int y = 0; y < box.height && box.width > 0; ++y)
    std::fill_n(&image[box.corner + Cell{0, y}], box.width, color);
}

void frame(Image& image, CellRect box, Color color) {
  for (const Cell pixel : box) {
    if (image.contains(pixel) && !box.inset(2).contains(pixel)) image[pixel] = color;
  }
}

void paste(Image& image, const Image& part, Cell corner) {
  const CellRect box =
      CellRect{corner, part.size().width, part.size().height}.within(image.cells());
  for (Cell row = box.corner; row.y < box.corner.y + box.height && box.width > 0; ++row.y)
    std::copy_n(&part[row - corner], box.width, &image[row]);
}

Image enlarged(const Image& image, int times) {
  Image large({image.size().width * times, image.size().height * times});
  for (int y = 0; y < image.size().height; ++y) {
    Color* const row = &large[{0, y * times}];
    Color* next = row;
    for (const Color color : std::span(&image[{0, y}], image.size().width))
      next = std::fill_n(next, times, color);
    for (int copy = 1; copy < times; ++copy)
      std::copy_n(row, large.size().width, &large[{0, y * times + copy}]);
  }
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

}  // namespace roomsmith
