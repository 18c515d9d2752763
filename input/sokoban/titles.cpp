#include "input/sokoban/titles.h"

#include <algorithm>

#include "core/text/letter_case.h"
#include "core/text/utf8.h"
#include "input/sokoban/lines.h"

namespace roomsmith {
namespace {

// What a paragraph says about a level.
struct LevelCaption {
  std::string_view title;  // from "Title:"
  std::string_view author;
  std::string_view heading;   // its last plain line or comment
  std::string_view nickname;  // a quoted line after the heading
  bool is_closed = false;     // a comment or a solution has begun, which is no heading

  void add(std::string_view line) {
    line = without_blanks_around(line.substr(std::min(line.find_first_not_of(';'), line.size())));
    const size_t colon = std::min(line.find(':'), line.size());
    const std::string key = lower_case(std::string(line.substr(0, std::min<size_t>(colon, 20))));
    const bool is_field = colon < line.size() && key.find_first_of("0123456789") == key.npos;
    if (is_field && key == "title") title = without_blanks_around(line.substr(colon + 1));
    if (is_field && key == "author") author = without_blanks_around(line.substr(colon + 1));
    is_closed = is_closed || key == "comment" || key.starts_with("solution");
    if (is_field || is_closed || line.find_first_not_of("#-=*_ ") == line.npos) return;
    const bool is_quoted = line.starts_with('\'') || line.starts_with('"');
    (is_quoted && !heading.empty() ? nickname : heading) = line;
  }

  void take_fields_of(const LevelCaption& other) {
    if (title.empty()) title = other.title;
    if (author.empty()) author = other.author;
  }
};

// The text between two levels.
struct TextBetweenLevels {
  LevelCaption first;  // its first and last paragraphs
  LevelCaption last;
  int paragraphs = 0;
  bool touches_level_above = false;
  bool touches_level_below = false;

  // The text starts at the end of a row, unless it is the start of the file.
  TextBetweenLevels(std::string_view text, bool follows_level) {
    if (follows_level) take_line(text);
    for (bool is_first = true; !text.empty(); is_first = false) {
      const std::string_view line = without_blanks_around(take_line(text));
      if (!line.empty() && !touches_level_below) {
        ++paragraphs;
        last = {};
      }
      touches_level_below = !line.empty();
      if (line.empty()) continue;
      touches_level_above = touches_level_above || (is_first && follows_level);
      last.add(line);
      if (paragraphs == 1) first = last;
    }
  }
};

std::string as_title(std::string_view text) {
  constexpr size_t longest = 400;
  return without_control_characters(text.substr(0, longest));
}

void give_caption(SokobanLevelText& level, const LevelCaption& caption) {
  level.author = as_title(caption.author);
  level.title = as_title(caption.title.empty() ? caption.heading : caption.title);
  if (caption.title.empty() && !caption.nickname.empty())
    level.title += " " + as_title(caption.nickname);
}

}  // namespace

void add_sokoban_titles(std::vector<SokobanLevelText>& levels, std::string_view text) {
  if (levels.empty()) return;
  const auto text_above = [&](size_t index) {
    const size_t from =
        index == 0 ? 0
                   : levels[index - 1].lines.data() + levels[index - 1].lines.size() - text.data();
    const size_t to =
        index < levels.size() ? levels[index].lines.data() - text.data() : text.size();
    return TextBetweenLevels(text.substr(from, to - from), index > 0);
  };
  TextBetweenLevels above = text_above(0);
  const TextBetweenLevels ending = text_above(levels.size());
  const bool has_fields_below = !ending.first.title.empty() || !ending.first.author.empty();
  const bool has_headings_below =
      !ending.first.heading.empty() &&
      (above.paragraphs == 0 ||
       (ending.touches_level_above && levels.size() > 1 && text_above(1).touches_level_above &&
        text_above(1).paragraphs == 1));
  // Whether the first paragraph between two levels belongs to the upper one.
  const auto is_for_upper = [&](const TextBetweenLevels& between) {
    if (between.paragraphs > 1 && between.touches_level_above) return true;
    if (between.touches_level_above != between.touches_level_below)
      return between.touches_level_above;
    const bool has_fields = !between.first.title.empty() || !between.first.author.empty();
    return has_fields ? has_fields_below : has_headings_below;
  };
  for (size_t index = 0; index < levels.size(); ++index) {
    const TextBetweenLevels below = text_above(index + 1);
    LevelCaption caption;
    if (index + 1 == levels.size() || is_for_upper(below)) caption = below.first;
    if (index == 0 || above.paragraphs > 1 || !is_for_upper(above)) {
      caption.take_fields_of(above.last);
      if (!above.last.heading.empty() && (!has_headings_below || caption.heading.empty())) {
        caption.heading = above.last.heading;
        caption.nickname = above.last.nickname;
      }
    }
    give_caption(levels[index], caption);
    above = below;
  }
}

}  // namespace roomsmith
