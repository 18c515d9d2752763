// Tells the rows of a Sokoban level from the titles and comments around them.
#pragma once

#include <string_view>

#include "input/sokoban/glyphs.h"

namespace roomsmith {

enum class SokobanLineKind : uint8_t {
  blank,         // or a rule of dashes
  row,           // plain or with run lengths
  mistyped_row,  // it looks like a row, but has a character that is no glyph
  words
};

// Removes the first line from the text and returns it. A line ends in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

std::string_view without_blanks_around(std::string_view text);

// Removes the blanks at a row's end, and a `;` comment after its last wall.
std::string_view without_row_comment(std::string_view line);

SokobanLineKind kind_of_sokoban_line(std::string_view line, const SokobanGlyphs& glyphs);

}  // namespace roomsmith
