#include "output/pictures/sheet.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "output/pictures/overlays.h"
#include "output/pictures/room_picture.h"

namespace roomsmith {

namespace {

constexpr Color paper{24, 22, 30};
constexpr int sheet_margin = 12;

// `shape` is the desired ratio of width to height.
Image draw_sheet(const std::vector<SheetEntry>& entries, double shape) {
  constexpr int64_t most_pixels = 8'000'000;
  constexpr int caption_letters = 16 + 7;
  const auto count = static_cast<int>(std::min(entries.size(), most_rooms_on_sheet));
  Size largest;
  for (int i = 0; i < count; ++i) {
    const Size size = entries[i].room.size();
    largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
  }
  int pixels = tile_pixels;
  while (pixels > 1 && int64_t{largest.area()} * pixels * pixels * count > most_pixels) pixels /= 2;
  const int text_scale = largest.width * pixels >= 2 * caption_letters * letter_size.width ? 2 : 1;
  const int caption_height = (letter_size.height + 2) * text_scale;
  const Size place{
      std::max(largest.width * pixels, caption_letters * letter_size.width) + sheet_margin,
      largest.height * pixels + caption_height + sheet_margin};
  const auto square =
      static_cast<int>(std::lround(std::sqrt(shape * count * place.height / place.width)));
  const int columns = std::clamp(square, 1, std::max(1, count));
  const int rows = (count + columns - 1) / columns;

  Image sheet({columns * place.width + sheet_margin, rows * place.height + sheet_margin}, paper);
  for (int i = 0; i < count; ++i) {
    const SheetEntry& entry = entries[i];
    const Cell corner{sheet_margin + i % columns * place.width,
                      sheet_margin + i / columns * place.height};
    Image picture = draw_room(entry.room);
    draw_proved_route(picture, entry.route);
    paste(sheet, pixels < tile_pixels ? shrunk(picture, tile_pixels / pixels) : picture,
          corner + Cell{0, caption_height});
    draw_text(sheet, corner, entry.room.id(), {170, 166, 184}, text_scale);
    if (!entry.score) continue;
    const std::string score =
        fmt::format("{:.{}f}", *entry.score, std::abs(*entry.score) < 10 ? 3 : 1);
    const int width = static_cast<int>(score.size()) * letter_size.width * text_scale;
    draw_text(sheet, corner + Cell{place.width - sheet_margin - width, 0}, score, {255, 210, 60},
              text_scale);
  }
  return sheet;
}

}  // namespace

std::string sheet_png(const std::vector<SheetEntry>& entries) {
  return encode_png(draw_sheet(entries, 1.1));
}

std::string sheets_png(const std::vector<SheetEntry>& a, const std::vector<SheetEntry>& b) {
  constexpr int title_scale = 5;
  constexpr int top = sheet_margin + letter_size.height * title_scale;
  const Image left = draw_sheet(a, 0.6);
  const Image right = draw_sheet(b, 0.6);
  const int middle = left.size().width + sheet_margin;
  Image both({middle + sheet_margin + right.size().width,
              top + std::max(left.size().height, right.size().height)},
             paper);
  paste(both, left, {0, top});
  paste(both, right, {middle + sheet_margin, top});
  fill(both, {{middle - 1, 0}, 2, both.size().height}, white);
  draw_text(both, {sheet_margin, sheet_margin}, "A", white, title_scale);
  draw_text(both, {middle + 2 * sheet_margin, sheet_margin}, "B", white, title_scale);
  return encode_png(both);
}

}  // namespace roomsmith
