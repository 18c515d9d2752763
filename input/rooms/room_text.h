// Rooms as people save them: rows of glyphs, or cells from a spreadsheet, with any line ends and
// any blank space around.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/room.h"
#include "generator/settings.h"

namespace roomsmith {

// A sheet may hold many rooms, but not without end.
constexpr size_t most_sheet_bytes = size_t{16} << 20;

// The grid may be of any size: it may be a sheet of rooms. `source` starts every error.
Room read_room_text(std::string_view text, const std::shared_ptr<const TileSet>& tiles,
                    const std::string& source);

// Rows that are known to be nothing but glyphs, as in a JSON room.
Room read_rows(const std::vector<std::string>& rows, const std::shared_ptr<const TileSet>& tiles,
               const std::string& source);

// '?' is free, and any other glyph is pinned.
RoomTemplate read_template(std::string_view text, const TileSet& tiles, const std::string& source);

}  // namespace roomsmith
