#include "input/sokoban/rows.h"

#include <algorithm>
#include <utility>

#include "core/text/utf8.h"
#include "input/sokoban/lines.h"

namespace roomsmith {
namespace {

class SokobanRowReader {
 public:
  SokobanRowReader(const SokobanGlyphs& glyphs, const std::string& label)
      : glyphs_(glyphs), label_(label) {}

  // `indent` is how many blanks were removed from the start of the line.
  void add_line(std::string_view line, int number, size_t indent) {
    line_ = number;
    column_ = indent;
    begin_row();
    if (line.size() > size_t{4} * limits::max_area) throw too_large();
    for (const std::string_view glyph : split_glyphs(line)) {
      ++column_;
      add_character(glyph);
    }
    end_row();
    if (line.ends_with('|') && rows_.back().tiles.empty()) rows_.pop_back();
  }

  std::vector<SokobanRow> take_rows() { return std::move(rows_); }

 private:
  struct OpenBracket {
    size_t from = 0;
    int times = 1;
  };

  InputError error(std::string_view what) const {
    return InputError("{}: line {}, column {}: {}", label_, line_, column_, what);
  }

  InputError too_large() const {
    return InputError("{}: line {}: the level is past the limit of {} tiles on a side", label_,
                      line_, limits::max_side);
  }

  InputError stray_character(std::string_view glyph) const {
    if (glyph == "\t") return error("a tab has no certain width; use spaces");
    std::string known;
    for (const TileDefinition& kind : glyphs_.tiles()->kinds()) {
      if (kind.glyph != " ") known += kind.glyph;
    }
    const bool is_broken = glyph.size() == 1 && static_cast<unsigned char>(glyph[0]) >= 0x80;
    return error(fmt::format(
        "unknown glyph \"{}\"; use a space or one of {}, or put ; before the line if it is a title",
        is_broken ? "?" : printable(glyph), known));
  }

  void begin_row() {
    if (std::ssize(rows_) > limits::max_side) throw too_large();
    rows_.push_back({line_});
  }

  void end_row() {
    if (count_) throw error("a run length has no glyph after it; add one, or remove the number");
    if (!brackets_.empty()) throw error("a bracket is never closed; add )");
  }

  int take_count() { return std::exchange(count_, std::nullopt).value_or(1); }

  // Repeats the end of the row, so that it is there this many times.
  void repeat(size_t from, int times) {
    std::vector<Tile>& tiles = rows_.back().tiles;
    const size_t length = tiles.size() - from;
    if (from + length * times > size_t{2} * limits::max_side) throw too_large();
    tiles.resize(from + length * times);
    for (size_t i = from + length; i < tiles.size(); ++i) tiles[i] = tiles[i - length];
  }

  void add_character(std::string_view glyph) {
    SokobanRow& row = rows_.back();
    if (const std::optional<Tile> tile = glyphs_.tile_of(glyph)) {
      row.tiles.push_back(*tile);
      repeat(row.tiles.size() - 1, take_count());
    } else if (glyph[0] >= (count_ ? '0' : '1') && glyph[0] <= '9') {
      count_ = 10 * count_.value_or(0) + (glyph[0] - '0');
      row.has_run_length = true;
      if (count_ > limits::max_side) throw too_large();
    } else if (glyph == "(" && count_) {
      brackets_.push_back({row.tiles.size(), take_count()});
    } else if (glyph == ")" && !brackets_.empty() && !count_) {
      repeat(brackets_.back().from, brackets_.back().times);
      brackets_.pop_back();
    } else if (glyph == "|") {
      end_row();
      begin_row();
    } else {
      throw stray_character(glyph);
    }
  }

  const SokobanGlyphs& glyphs_;
  const std::string& label_;
  std::vector<SokobanRow> rows_;
  int line_ = 0;
  size_t column_ = 0;
  std::optional<int> count_;
  std::vector<OpenBracket> brackets_;
};

// Returns the length of the spaces and tabs that every line starts with.
size_t shared_indent(std::string_view lines) {
  std::string_view shared = lines.substr(0, lines.find_first_not_of(" \t"));
  while (!lines.empty()) {
    const std::string_view line = take_line(lines);
    shared = shared.substr(0, std::ranges::mismatch(shared, line).in1 - shared.begin());
  }
  return shared.size();
}

// Returns how many columns it removed on the left.
size_t trim_floor_around(std::vector<SokobanRow>& rows, Tile floor) {
  const auto is_drawn = [&](Tile tile) { return tile != floor; };
  std::ptrdiff_t indent = PTRDIFF_MAX;
  for (SokobanRow& row : rows) {
    while (!row.tiles.empty() && row.tiles.back() == floor) row.tiles.pop_back();
    if (!row.tiles.empty())
      indent = std::min(indent, std::ranges::find_if(row.tiles, is_drawn) - row.tiles.begin());
  }
  for (SokobanRow& row : rows) {
    if (!row.tiles.empty()) row.tiles.erase(row.tiles.begin(), row.tiles.begin() + indent);
  }
  while (!rows.empty() && rows.back().tiles.empty()) rows.pop_back();
  const auto has_tiles = [](const SokobanRow& row) { return !row.tiles.empty(); };
  rows.erase(rows.begin(), std::ranges::find_if(rows, has_tiles));
  return rows.empty() ? 0 : indent;
}

}  // namespace

SokobanRows read_sokoban_rows(const SokobanLevelText& level, const SokobanGlyphs& glyphs,
                              const std::string& label) {
  SokobanRowReader reader(glyphs, label);
  const size_t indent = shared_indent(level.lines);
  std::string_view lines = level.lines;
  for (int number = level.first_line; !lines.empty(); ++number)
    reader.add_line(without_row_comment(take_line(lines).substr(indent)), number, indent);
  std::vector<SokobanRow> rows = reader.take_rows();
  const size_t columns = indent + trim_floor_around(rows, glyphs.floor());
  return {std::move(rows), static_cast<int>(columns)};
}

}  // namespace roomsmith
