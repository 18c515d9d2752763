// Writes PNG files. Ours have few colors, and with a palette there is a third as much to compress.
#include <zlib.h>

#include <algorithm>
#include <new>

#include "output/pictures/image.h"

namespace roomsmith {
namespace {

enum class PngColorType : char { rgb = 2, palette = 3, rgba = 6 };

struct PngPixels {
  Size size;
  PngColorType type;
  // Each row starts with its filter, which is 0 for none. Deflate finds repeated tiles by itself.
  std::string rows = {};
  std::string palette = {};
};

std::string big_endian(uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
          static_cast<char>(number >> 8), static_cast<char>(number)};
}

std::string chunk(std::string_view name, std::string_view data) {
  const std::string body = std::string(name).append(data);
  return big_endian(data.size()) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string deflated(const std::string& bytes) {
  // Higher levels take much longer, and save little.
  constexpr int level = 3;
  uLongf length = compressBound(bytes.size());
  std::string packed(length, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &length,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), level) != Z_OK)
    throw std::bad_alloc();
  packed.resize(length);
  return packed;
}

std::string png_of(const PngPixels& pixels) {
  constexpr char bits_a_sample = 8;
  const std::string header = big_endian(pixels.size.width) + big_endian(pixels.size.height) +
                             std::string{bits_a_sample, static_cast<char>(pixels.type), 0, 0, 0};
  return "\x89PNG\r\n\x1a\n" + chunk("IHDR", header) +
         (pixels.palette.empty() ? "" : chunk("PLTE", pixels.palette)) +
         chunk("IDAT", deflated(pixels.rows)) + chunk("IEND", "");
}

void append_color(std::string& bytes, Color color) {
  for (const uint8_t sample : {color.red, color.green, color.blue})
    bytes += static_cast<char>(sample);
}

// Numbers colors in the order in which they are first met.
class PngPalette {
 public:
  static constexpr size_t most_colors = 256;
  std::string bytes;

  // Returns nothing once there are too many colors.
  std::optional<char> number_of(Color color) {
    const uint32_t key = 1U << 24 | color.red << 16 | color.green << 8 | color.blue;
    size_t slot = key * 0x9e3779b1 >> 22;
    while (keys_[slot] != key && keys_[slot] != 0) slot = (slot + 1) % keys_.size();
    if (keys_[slot] == 0) {
      if (bytes.size() == 3 * most_colors) return std::nullopt;
      keys_[slot] = key;
      numbers_[slot] = static_cast<char>(bytes.size() / 3);
      append_color(bytes, color);
    }
    return numbers_[slot];
  }

 private:
  std::array<uint32_t, 1024> keys_{};
  std::array<char, 1024> numbers_{};
};

std::optional<PngPixels> with_palette(const Image& image, int times) {
  PngPixels pixels{{image.size().width * times, image.size().height * times},
                   PngColorType::palette};
  PngPalette palette;
  std::string row(1 + pixels.size.width, '\0');
  pixels.rows.reserve(row.size() * pixels.size.height);
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < image.size().width; ++x) {
      const std::optional<char> number = palette.number_of(image[{x, y}]);
      if (!number) return std::nullopt;
      row[1 + x * times] = *number;
    }
    for (int copy = 1; copy < times; ++copy) {
      for (int x = 1; x < std::ssize(row); x += times) row[x + copy] = row[x];
    }
    for (int copy = 0; copy < times; ++copy) pixels.rows += row;
  }
  pixels.palette = std::move(palette.bytes);
  return pixels;
}

PngPixels in_full_color(const Image& image, std::optional<Color> clear) {
  PngPixels pixels{image.size(), clear ? PngColorType::rgba : PngColorType::rgb};
  pixels.rows.reserve(size_t{4} * image.size().area() + image.size().height);
  for (const Cell cell : image.cells()) {
    if (cell.x == 0) pixels.rows += '\0';
    append_color(pixels.rows, image[cell]);
    if (clear) pixels.rows += image[cell] == clear ? '\0' : '\xff';
  }
  return pixels;
}

}  // namespace

std::string encode_png(const Image& image, std::optional<Color> clear) {
  return clear ? png_of(in_full_color(image, clear)) : encode_enlarged_png(image, 1);
}

std::string encode_enlarged_png(const Image& image, int times) {
  if (const std::optional<PngPixels> pixels = with_palette(image, times)) return png_of(*pixels);
  return png_of(in_full_color(times > 1 ? enlarged(image, times) : image, std::nullopt));
}

}  // namespace roomsmith
