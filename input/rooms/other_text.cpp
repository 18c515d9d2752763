#include "input/rooms/other_text.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/text/utf8.h"
#include "input/files.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

bool has_a_documents_name(const std::filesystem::path& path) {
  constexpr std::array beginnings{"readme",  "read me", "read_me",   "licen",  "copying",
                                  "credits", "notes",   "changelog", "rating", "todo"};
  const std::string name = lower_case(path.filename().string());
  return std::ranges::any_of(beginnings,
                             [&](const char* start) { return name.starts_with(start); });
}

// Whether the text is prose. Wall and floor make up most of a room, and the separator and one digit
// make up most of a table of ids. In prose, no two characters make up half of the text.
bool is_in_words(std::string_view text) {
  std::map<std::string_view, size_t> counts;
  size_t total = 0;
  for (const std::string_view glyph : split_glyphs(text)) {
    // Zero bytes are skipped, because they make up half of a UTF-16 text.
    if (glyph[0] == '\n' || glyph[0] == '\r' || glyph[0] == '\0') continue;
    ++counts[glyph];
    ++total;
  }
  std::array<size_t, 2> most{};
  for (const auto& [glyph, count] : counts) {
    most[1] = std::max(most[1], std::min(most[0], count));
    most[0] = std::max(most[0], count);
  }
  return 2 * (most[0] + most[1]) < total;
}

// Whether most rows have the same length, counted in glyphs or in numeric cells.
bool has_rows_of_a_room(std::string_view text) {
  constexpr size_t narrowest = 5;
  std::map<size_t, size_t> rows_by_width;
  size_t rows = 0;
  for (size_t from = 0, to = 0; from < text.size(); from = to + 1) {
    to = std::min(text.find('\n', from), text.size());
    const std::string_view row = text.substr(from, to - from);
    if (row.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    ++rows;
    const auto cells =
        1 + std::ranges::count_if(row, [](char c) { return c == ',' || c == ';' || c == '\t'; });
    const bool is_numbers = row.find_first_not_of("0123456789-,; \t\r\"") == std::string_view::npos;
    const size_t width = cells > 1 ? (is_numbers ? cells : 0) : split_glyphs(row).size();
    if (width >= narrowest) ++rows_by_width[width];
  }
  return std::ranges::any_of(rows_by_width, [&](const auto& width) {
    return width.second >= narrowest - 1 && 3 * width.second >= 2 * rows;
  });
}

}  // namespace

bool is_not_a_room(const std::filesystem::path& path) {
  constexpr size_t sample_size = 1 << 16;
  std::string text(sample_size, '\0');
  text.resize(open_file(path)->read(text.data(), sample_size).gcount());
  return !has_rows_of_a_room(text) && (has_a_documents_name(path) || is_in_words(text));
}

}  // namespace roomsmith
