#pragma once

#include "input/rooms/room_files.h"
#include "input/sokoban/collection.h"

namespace roomsmith {

// Reads one level of a file. A level that is too small for a room is padded on the right and below.
// Throws unless it has one player, whom its walls enclose. Every error starts with `label`.
RoomOrReadError read_sokoban_level(const SokobanLevelText& level, const SokobanGlyphs& glyphs,
                                   const std::string& label);

// Reads a text that must hold exactly one level.
Room read_only_sokoban_level(std::string_view text, const Config& config, const std::string& label);

// The error for a text in which `find_sokoban_levels` finds nothing.
InputError no_sokoban_level(const std::string& label);

}  // namespace roomsmith
