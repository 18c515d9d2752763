#pragma once

#include "input/sokoban/collection.h"

namespace roomsmith {

// Gives each level the title and author that stand beside it in the file's text. Some files put
// them above each level and others below, so the whole file decides where that is unclear.
void add_sokoban_titles(std::vector<SokobanLevelText>& levels, std::string_view text);

}  // namespace roomsmith
