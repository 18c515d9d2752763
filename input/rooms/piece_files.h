#pragma once

#include "input/config/config.h"

namespace roomsmith {

using GlyphGrid = Grid<std::string>;

// Reads each room of the file or folder that `path` names as a drawing, in the config's glyphs.
// `marks` are further glyphs that a text file may use. A cell that an editor left empty becomes ?,
// and rows and columns of nothing but ? are cut off the edges.
std::vector<GlyphGrid> read_piece_file(const JsonNode& path, const std::vector<std::string>& marks,
                                       const Config& config);

}  // namespace roomsmith
