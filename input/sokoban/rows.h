#pragma once

#include <string>
#include <vector>

#include "input/sokoban/collection.h"

namespace roomsmith {

struct SokobanRow {
  int line = 0;  // in the file
  std::vector<Tile> tiles = {};
  bool has_run_length = false;
};

struct SokobanRows {
  std::vector<SokobanRow> rows;
  int indent = 0;  // the columns that were removed from the left of every row
};

// Turns a level's lines into rows of tiles, with run lengths such as `4#` and `2(#-)` written out
// and lines split at `|`. It removes the indentation that all rows share, the floor at the end of
// each, and empty rows above and below. Every error starts with `label`.
SokobanRows read_sokoban_rows(const SokobanLevelText& level, const SokobanGlyphs& glyphs,
                              const std::string& label);

}  // namespace roomsmith
