// Reads rooms as people save them: rows of glyphs or spreadsheet cells, with any line endings and
// any surrounding whitespace.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/room.h"
#include "generator/settings.h"

namespace roomsmith {

// The size limit for a sheet, which may hold many rooms.
constexpr size_t most_sheet_bytes = size_t{16} << 20;

// The grid may be of any size, since it may be a sheet of rooms. Every error starts with `source`.
Room read_room_text(std::string_view text, const std::shared_ptr<const TileSet>& tiles,
                    const std::string& source);

// Reads rows that are known to hold only glyphs, as in a JSON room.
Room read_rows(const std::vector<std::string>& rows, const std::shared_ptr<const TileSet>& tiles,
               const std::string& source);

// A '?' leaves its cell to the generator, and any other glyph pins its tile.
RoomTemplate read_template(std::string_view text, const TileSet& tiles, const std::string& source);

}  // namespace roomsmith
