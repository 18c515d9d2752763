// Finds the levels in a Sokoban file, and the title and author of each.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/sokoban/glyphs.h"

namespace roomsmith {

struct SokobanLevelText {
  std::string_view lines;  // a part of the file's text
  int first_line = 1;
  std::string title = {};
  std::string author = {};
};

// A level with a mistake in it is listed too, so that the others keep their numbers. Throws only
// when there are too many levels. `source` starts that message.
std::vector<SokobanLevelText> find_sokoban_levels(std::string_view text,
                                                  const SokobanGlyphs& glyphs,
                                                  const std::string& source);

}  // namespace roomsmith
