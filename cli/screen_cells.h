// The glyph and the colors that a terminal shows for each cell of a room.
#pragma once

#include <string>

#include "core/snapshot.h"

namespace roomsmith::cli {

struct ScreenCell {
  std::string glyph;
  Color ink;
  Color paper;
};

// The room as it was drawn, and the room in play.
Grid<ScreenCell> screen_cells(const Room& room);
Grid<ScreenCell> screen_cells(const Room& room, const GameSnapshot& now);

// An open gate or door has a glyph of its own, so that it differs from a shut one without color.
// This returns a line that explains the glyph, or an empty string if none is open.
std::string key_to_open_gates(const Room& room, const GameSnapshot& now);

}  // namespace roomsmith::cli
