#include "input/sokoban/lines.h"

#include <algorithm>

#include "core/text/utf8.h"

namespace roomsmith {
namespace {

struct CharacterCounts {
  size_t floors = 0;
  size_t walls = 0;
  size_t other_tiles = 0;
  size_t run_marks = 0;  // digits, brackets and bars
  size_t strangers = 0;
};

CharacterCounts count_characters(std::string_view line, const SokobanGlyphs& glyphs) {
  CharacterCounts counts;
  for (const std::string_view glyph : split_glyphs(line)) {
    const std::optional<Tile> tile = glyphs.tile_of(glyph);
    const bool is_mark = glyph.find_first_of("0123456789()|") == 0;
    ++(glyph == "#"             ? counts.walls
       : tile == glyphs.floor() ? counts.floors
       : tile                   ? counts.other_tiles
       : is_mark                ? counts.run_marks
                                : counts.strangers);
  }
  return counts;
}

bool is_comment_or_field(std::string_view line) {
  if (line.starts_with(';') || line.starts_with("::") || line.starts_with("//")) return true;
  const size_t colon = line.find(':');
  return colon != std::string_view::npos && colon > 1 && line.find('#') > colon;
}

}  // namespace

std::string_view take_line(std::string_view& text) {
  const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
  const std::string_view line =
      text.substr(0, std::ranges::find_if(text, ends_line) - text.begin());
  text.remove_prefix(line.size());
  // A file that was converted to CRLF twice has CR CR LF.
  const size_t ending = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
  text.remove_prefix(std::min(ending, text.size()));
  return line;
}

std::string_view without_blanks_around(std::string_view text) {
  constexpr std::string_view blanks = " \t\f\x1a";
  const size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view without_row_comment(std::string_view line) {
  const size_t mark = line.find(';');
  std::string_view row = without_blanks_around(line.substr(0, mark));
  if (mark != std::string_view::npos &&
      (!row.ends_with('#') || line.find('#', mark) != std::string_view::npos))
    row = without_blanks_around(line);
  return row.empty() ? row : line.substr(0, row.data() + row.size() - line.data());
}

SokobanLineKind kind_of_sokoban_line(std::string_view line, const SokobanGlyphs& glyphs) {
  using enum SokobanLineKind;
  line = without_blanks_around(without_row_comment(line));
  if (line.empty()) return blank;
  if (is_comment_or_field(line)) return words;
  const CharacterCounts counts = count_characters(line, glyphs);
  const size_t drawn = counts.walls + counts.other_tiles;
  if (counts.strangers + counts.run_marks == 0) {
    // One dash alone is how an empty row inside a level is written.
    return drawn > 0 || line == "-" ? row : blank;
  }
  const bool ends_in_count = line.back() >= '0' && line.back() <= '9';
  if (counts.walls == 0) return words;
  if (counts.strangers == 0 && !ends_in_count) return row;
  const bool is_between_walls = line.starts_with('#') && line.ends_with('#');
  const bool is_mostly_tiles = counts.walls > 1 && 2 * counts.strangers <= drawn;
  return is_between_walls || is_mostly_tiles || line.starts_with("####") ? mistyped_row : words;
}

}  // namespace roomsmith
