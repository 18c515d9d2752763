#include "input/rooms/room_text.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"
#include "core/text/utf8.h"
#include "generator/table_entries.h"

namespace roomsmith {
namespace {

struct GlyphRow {
  size_t number = 0;
  std::vector<std::string_view> glyphs;
};

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t from = 0; from <= text.size();) {
    const size_t to = std::min(text.find(separator, from), text.size());
    parts.push_back(text.substr(from, to - from));
    from = to + 1;
  }
  return parts;
}

std::string_view trimmed(std::string_view text, std::string_view blanks) {
  const size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

// Returns the character that separates the cells, if there is one. A glyph of the legend counts as
// a separator only if it is every second character of every row. A character that equally long rows
// hold in different numbers is no separator either, but a glyph that the legend lacks.
std::optional<char> find_separator(const std::vector<std::string_view>& lines,
                                   const TileSet& tiles) {
  for (const char separator : {',', ';', '\t', ' '}) {
    const bool is_glyph = tiles.with_glyph(std::string(1, separator)).has_value();
    size_t rows = 0;
    size_t separated = 0;
    std::set<size_t> lengths;
    std::set<size_t> cell_counts;
    for (std::string_view line : lines) {
      line = trimmed(line, " \t\r");
      if (line.empty()) continue;
      ++rows;
      const auto cells = static_cast<size_t>(std::ranges::count(line, separator)) + 1;
      const size_t length = split_glyphs(line).size();
      lengths.insert(length);
      cell_counts.insert(cells);
      const bool alternates = 2 * cells - 1 == length;
      // A set piece may have fewer cells than a room, so a short row needs both signs.
      const bool is_split = cells >= limits::min_side ? alternates || !is_glyph
                                                      : cells > 1 && alternates && !is_glyph;
      separated += is_split ? 1 : 0;
    }
    if (lengths.size() == 1 && cell_counts.size() > 1) continue;
    if (is_glyph ? separated == rows : 2 * separated > rows) return separator;
  }
  return std::nullopt;
}

std::vector<std::string_view> split_cells(std::string_view line, char separator) {
  std::vector<std::string_view> cells = split(line, separator);
  for (std::string_view& cell : cells) {
    cell = trimmed(cell, " \t\r");
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
      cell = trimmed(cell.substr(1, cell.size() - 2), " ");
    }
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  cells.erase(cells.begin(), std::ranges::find_if(cells, [](auto cell) { return !cell.empty(); }));
  return cells;
}

std::vector<GlyphRow> split_lines(std::string_view text, const TileSet& tiles,
                                  const std::string& source) {
  if (text.size() > most_sheet_bytes) {
    throw InputError("{}: the text is past the limit of {} MiB for a sheet of rooms; split it",
                     source, most_sheet_bytes >> 20);
  }
  const std::vector<std::string_view> raw =
      split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n');
  const std::optional<char> separator = find_separator(raw, tiles);
  const bool space_is_tile = !separator && tiles.with_glyph(" ").has_value();
  std::vector<GlyphRow> lines;
  size_t widest = 0;
  for (size_t i = 0; i < raw.size(); ++i) {
    const std::string_view bare = trimmed(raw[i], " \t\r");
    if (bare.empty() || (i == 0 && separator && bare.starts_with("sep="))) continue;
    const std::string_view row =
        space_is_tile ? raw[i].substr(0, bare.end() - raw[i].begin()) : bare;
    GlyphRow line{i + 1, separator ? split_cells(raw[i], *separator) : split_glyphs(row)};
    if (line.glyphs.empty()) continue;
    if (!lines.empty() && lines.back().number != i) {
      throw InputError(
          "{}: line {}: a blank line parts the rows; remove it, and any title above it, or give "
          "each room its own file",
          source, i);
    }
    widest = std::max(widest, line.glyphs.size());
    lines.push_back(std::move(line));
  }
  // Text editors strip trailing spaces, so rows are padded again when a space is a tile.
  for (GlyphRow& line : lines) {
    if (space_is_tile)
      line.glyphs.resize(std::min<size_t>(widest, line.glyphs.size() + limits::max_side), " ");
  }
  return lines;
}

size_t usual_width(const std::vector<GlyphRow>& lines) {
  std::map<size_t, int> rows_by_width;
  for (const GlyphRow& line : lines) ++rows_by_width[line.glyphs.size()];
  return std::ranges::max_element(rows_by_width, {}, [](auto entry) { return entry.second; })
      ->first;
}

InputError unknown_glyph(const TileSet& tiles, std::string_view glyph, const std::string& place) {
  std::string known;
  for (const TileDefinition& kind : tiles.kinds()) known += kind.glyph;
  if (glyph.empty())
    return InputError("{}: the cell is empty; fill it with one of {}", place, known);
  const auto lead = static_cast<unsigned char>(glyph[0]);
  if (lead >= 0x80 && glyph.size() == 1) {
    return InputError("{}: this is not UTF-8 text; save the file as UTF-8", place);
  }
  return InputError(
      "{}: unknown glyph \"{:.20}\"; use one of {} or define it under \"tiles\" in a --config",
      place, glyph, known);
}

RoomTemplate to_tiles(const std::vector<GlyphRow>& lines, const TileSet& tiles, bool is_template,
                      const std::string& source, std::string_view line_word) {
  if (lines.empty()) throw InputError("{}: there are no rows in it; draw a room", source);
  const size_t width = usual_width(lines);
  for (const GlyphRow& line : lines) {
    if (line.glyphs.size() == width) continue;
    const bool at_edge = &line == &lines.front() || &line == &lines.back();
    throw InputError("{}: {} {}: the row has {} tiles and the others {}; make every row as long{}",
                     source, line_word, line.number, line.glyphs.size(), width,
                     at_edge ? ", or remove it if it is a title or a note" : "");
  }
  std::map<std::string_view, Tile> by_glyph;
  for (int tile = 0; tile < tiles.count(); ++tile) {
    by_glyph.emplace(tiles.kinds()[tile].glyph, static_cast<Tile>(tile));
  }
  RoomTemplate grid({static_cast<int>(width), static_cast<int>(lines.size())});
  for (const Cell cell : grid.cells()) {
    const std::string_view glyph = lines[cell.y].glyphs[cell.x];
    if (is_template && glyph == "?") continue;
    const auto found = by_glyph.find(glyph);
    if (found == by_glyph.end()) {
      throw unknown_glyph(
          tiles, glyph,
          fmt::format("{}: {} {}, column {}", source, line_word, lines[cell.y].number, cell.x + 1));
    }
    grid[cell] = found->second;
  }
  return grid;
}

Room to_room(const RoomTemplate& pins, const std::shared_ptr<const TileSet>& tiles) {
  Room room{tiles, Grid<Tile>(pins.size())};
  for (const Cell cell : room.cells()) room.grid[cell] = pins[cell].value_or(0);
  return room;
}

}  // namespace

Room read_room_text(std::string_view text, const std::shared_ptr<const TileSet>& tiles,
                    const std::string& source) {
  return to_room(to_tiles(split_lines(text, *tiles, source), *tiles, false, source, "line"), tiles);
}

Room read_rows(const std::vector<std::string>& rows, const std::shared_ptr<const TileSet>& tiles,
               const std::string& source) {
  std::vector<GlyphRow> lines;
  for (const std::string& row : rows) {
    if (row.size() > size_t{4} * limits::max_side) {
      check_room_size({static_cast<int>(row.size()), static_cast<int>(rows.size())}, source);
    }
    lines.push_back({lines.size() + 1, split_glyphs(row)});
  }
  return to_room(to_tiles(lines, *tiles, false, source, "row"), tiles);
}

RoomTemplate read_template(std::string_view text, const TileSet& tiles, const std::string& source) {
  RoomTemplate pins = to_tiles(split_lines(text, tiles, source), tiles, true, source, "line");
  check_room_size(pins.size(), source);
  return pins;
}

}  // namespace roomsmith
