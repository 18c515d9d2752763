// Rooms as tables of tile ids, such as Tiled's CSV export and LDtk's simple export write.
#pragma once

#include <string>
#include <string_view>

#include "input/rooms/room_files.h"

namespace roomsmith {

// Text that can be read as glyphs is read so, even where they are digits. Any other table of
// numbers holds ids: those that the editor's mapping names, and else those of the config's tiles.
// The grid may be of any size. Throws where the text is neither.
RoomFile read_glyphs_or_ids(std::string_view text, const Config& config, const std::string& label);

}  // namespace roomsmith
