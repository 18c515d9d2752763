// Reads rooms that are tables of tile ids, as from Tiled's CSV export or LDtk's simple export.
#pragma once

#include <string>
#include <string_view>

#include "input/rooms/room_files.h"

namespace roomsmith {

// Reads the text as glyphs if it can, even when they are digits. Any other table of numbers holds
// ids, which are looked up in the editor's mapping and then among the ids of the config's tiles.
// The grid may be of any size. Throws when the text is neither glyphs nor ids.
RoomOrReadError read_glyphs_or_ids(std::string_view text, const Config& config,
                                   const std::string& label);

}  // namespace roomsmith
