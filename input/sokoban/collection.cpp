#include "input/sokoban/collection.h"

#include <algorithm>

#include "core/text/letter_case.h"
#include "input/sokoban/lines.h"
#include "input/sokoban/titles.h"

namespace roomsmith {
namespace {

bool starts_with_field(std::string_view line, std::string_view name) {
  return lower_case(std::string(without_blanks_around(line).substr(0, name.size()))) == name;
}

// Returns how many of these lines belong to a comment that has just begun. It is 0 unless a
// "Comment-End:" closes it.
int lines_left_in_comment(std::string_view text) {
  for (int count = 1; !text.empty(); ++count) {
    const std::string_view line = take_line(text);
    if (starts_with_field(line, "comment-end") || starts_with_field(line, "comment_end"))
      return count;
    if (starts_with_field(line, "comment:")) break;
  }
  return 0;
}

bool has_any_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

// The rows that follow each other with nothing between them.
class RowsInSuccession {
 public:
  void add(std::string_view line, int number, bool is_mistyped) {
    if (count_++ == 0) text_ = {line, number};
    text_.lines = {text_.lines.data(),
                   static_cast<size_t>(line.data() + line.size() - text_.lines.data())};
    has_typo_ = has_typo_ || is_mistyped;
    has_player_ = has_player_ || has_any_of(line, "@+");
  }

  // Levels that take one line each need no blank line between them.
  bool ends_before(std::string_view line) const {
    return has_player_ && has_any_of(line, "|") && has_any_of(line, "@+");
  }

  // Rules, banners and headings such as "### Part 2 ###" are not levels.
  bool is_level() const {
    const std::string_view lines = text_.lines;
    if (!has_any_of(lines, "#")) return has_player_;
    const bool has_several_rows = count_ > 1 || has_any_of(lines, "|");
    if (!has_several_rows) return has_player_ && !has_typo_;
    return has_any_of(lines, "@+$*.") || (!has_typo_ && count_ > 2);
  }

  const SokobanLevelText& text() const { return text_; }

 private:
  SokobanLevelText text_;
  int count_ = 0;
  bool has_typo_ = false;
  bool has_player_ = false;
};

}  // namespace

std::vector<SokobanLevelText> find_sokoban_levels(std::string_view text,
                                                  const SokobanGlyphs& glyphs,
                                                  const std::string& source) {
  constexpr size_t most_levels = 1'000'000;
  std::vector<SokobanLevelText> levels;
  RowsInSuccession rows;
  const auto end_level = [&] {
    if (rows.is_level()) levels.push_back(rows.text());
    rows = {};
    if (levels.size() > most_levels)
      throw InputError("{}: it is past the limit of {} levels a file; split it", source,
                       most_levels);
  };
  std::string_view rest = text;
  for (int number = 1, in_comment = 0; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    if (in_comment > 0) {
      --in_comment;
      continue;
    }
    const SokobanLineKind kind = kind_of_sokoban_line(line, glyphs);
    const bool is_row = kind == SokobanLineKind::row || kind == SokobanLineKind::mistyped_row;
    if (!is_row || rows.ends_before(line)) end_level();
    if (is_row) rows.add(line, number, kind == SokobanLineKind::mistyped_row);
    if (!is_row && starts_with_field(line, "comment:")) in_comment = lines_left_in_comment(rest);
  }
  end_level();
  add_sokoban_titles(levels, text);
  return levels;
}

}  // namespace roomsmith
