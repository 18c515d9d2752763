#include "output/pictures/sheet.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/progress.h"
#include "output/pictures/overlays.h"
#include "output/pictures/room_picture.h"

namespace roomsmith {

namespace {

constexpr Color paper{24, 22, 30};
constexpr Color faint_ink{170, 166, 184};
constexpr int sheet_margin = 12;
constexpr int name_scale = 4;
constexpr int about_scale = 2;

// Breaks the text at spaces into at most two lines of this many letters, and cuts off the rest.
std::array<std::string, 2> two_lines(const std::string& text, size_t length) {
  if (text.size() <= length) return {text, ""};
  const size_t space = std::min(text.rfind(' ', length), length);
  const std::string rest = text.substr(space + 1);
  if (rest.size() <= length) return {text.substr(0, space), rest};
  const size_t cut = std::min(rest.rfind(' ', length - 3), length - 3);
  return {text.substr(0, space), rest.substr(0, cut) + "..."};
}

// Lays rooms out in columns. The rooms of one kind stay together under a heading, and the next kind
// goes beside them if all its rooms fit there.
class SheetPainter {
 public:
  // `shape` is the desired ratio of width to height.
  SheetPainter(const std::vector<SheetEntry>& entries, const KindAbouts& abouts, double shape)
      : abouts_(abouts) {
    constexpr int64_t most_pixels = 8'000'000;
    constexpr int caption_letters = 16 + 7;
    const auto count = static_cast<int>(entries.size());
    Size largest;
    for (const SheetEntry& entry : entries) {
      const Size size = entry.room.size();
      largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
      by_kind_[entry.room.kind_name].push_back(&entry);
      if (!entry.room.kind_name.empty())
        heading_height_ = (letter_size.height + 2) * (name_scale + 2 * about_scale) + 4;
    }
    while (pixels_ > 1 && int64_t{largest.area()} * pixels_ * pixels_ * count > most_pixels)
      pixels_ /= 2;
    text_scale_ = largest.width * pixels_ >= 2 * caption_letters * letter_size.width ? 2 : 1;
    place_ = {std::max(largest.width * pixels_, caption_letters * letter_size.width) + sheet_margin,
              largest.height * pixels_ + caption_height() + sheet_margin};
    const auto square =
        static_cast<int>(std::lround(std::sqrt(shape * count * place_.height / place_.width)));
    rooms_ = count;
    columns_ = std::clamp(square, 1, std::max(1, count));
    if (by_kind_.size() > 1) columns_ = tightest_columns(columns_, count);
  }

  Image paint() const {
    const auto [corners, height] = corners_of_kinds(columns_);
    Image sheet({columns_ * place_.width + sheet_margin, height}, paper);
    auto corner = corners.begin();
    ProgressStage stage("drawing the sheet", rooms_);
    for (const auto& [kind, rooms] : by_kind_) {
      const int count = static_cast<int>(rooms.size());
      paint_heading(sheet, *corner, kind, std::min(count, columns_) * place_.width - sheet_margin);
      for (int i = 0; i < count; ++i, stage.advance()) {
        paint_room(sheet,
                   *corner + Cell{i % columns_ * place_.width,
                                  heading_height_ + i / columns_ * place_.height},
                   *rooms[i]);
      }
      ++corner;
    }
    return sheet;
  }

 private:
  int caption_height() const { return (letter_size.height + 2) * text_scale_; }

  // Also returns the height of the sheet.
  std::pair<std::vector<Cell>, int> corners_of_kinds(int columns) const {
    std::vector<Cell> corners;
    int top = 0;
    int bottom = sheet_margin;
    int column = columns;
    for (const auto& [kind, rooms] : by_kind_) {
      const int count = static_cast<int>(rooms.size());
      if (column + count > columns) std::tie(column, top) = std::pair(0, bottom);
      corners.push_back({sheet_margin + column * place_.width, top});
      bottom = top + heading_height_ + (count + columns - 1) / columns * place_.height;
      column += count;
    }
    return {corners, bottom};
  }

  // Chooses a number of columns near the usual one, so that the kinds leave the fewest gaps.
  int tightest_columns(int usual, int count) const {
    const auto area = [&](int columns) { return columns * corners_of_kinds(columns).second; };
    int best = usual;
    for (int columns = std::max(1, usual - 1); columns <= std::min(count, usual * 4 / 3); ++columns)
      best = area(columns) < area(best) ? columns : best;
    return best;
  }

  void paint_heading(Image& sheet, Cell corner, const std::string& kind, int width) const {
    if (kind.empty()) return;
    fill(sheet, {corner + Cell{0, -3}, width, 1}, faint_ink, 40);
    corner.y += 4;
    draw_text(sheet, corner, kind.substr(0, width / (letter_size.width * name_scale)), white,
              name_scale);
    corner.y += (letter_size.height + 1) * name_scale;
    const auto about = abouts_.find(kind);
    if (about == abouts_.end()) return;
    for (const std::string& line :
         two_lines(about->second, width / (letter_size.width * about_scale))) {
      draw_text(sheet, corner, line, {214, 210, 226}, about_scale);
      corner.y += (letter_size.height + 2) * about_scale;
    }
  }

  void paint_room(Image& sheet, Cell corner, const SheetEntry& entry) const {
    Image picture = draw_room(entry.room);
    draw_proved_route(picture, entry.route);
    paste(sheet, pixels_ < tile_pixels ? shrunk(picture, tile_pixels / pixels_) : picture,
          corner + Cell{0, caption_height()});
    draw_text(sheet, corner, entry.room.id(),
              heading_height_ > 0 ? darker(faint_ink, 35) : faint_ink, text_scale_);
    if (!entry.score) return;
    const std::string score =
        fmt::format("{:.{}f}", *entry.score, std::abs(*entry.score) < 10 ? 3 : 1);
    const int width = static_cast<int>(score.size()) * letter_size.width * text_scale_;
    draw_text(sheet, corner + Cell{place_.width - sheet_margin - width, 0}, score, {255, 210, 60},
              text_scale_);
  }

  const KindAbouts& abouts_;
  std::map<std::string, std::vector<const SheetEntry*>> by_kind_;
  int pixels_ = tile_pixels;  // of one tile
  int text_scale_ = 1;
  int heading_height_ = 0;
  Size place_;  // of one room, with its caption and margin
  int columns_ = 1;
  int rooms_ = 0;
};

}  // namespace

std::string sheet_png(const std::vector<SheetEntry>& entries, const KindAbouts& abouts) {
  return encode_png(SheetPainter(entries, abouts, 1.1).paint());
}

std::string sheets_png(const std::vector<SheetEntry>& a, const std::vector<SheetEntry>& b) {
  constexpr int title_scale = 5;
  constexpr int top = sheet_margin + letter_size.height * title_scale;
  const Image left = SheetPainter(a, {}, 0.6).paint();
  const Image right = SheetPainter(b, {}, 0.6).paint();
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
