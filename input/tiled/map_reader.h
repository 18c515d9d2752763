#pragma once

#include "input/rooms/room_files.h"

namespace roomsmith {

// An orthogonal map, from `parse_tiled`, as Tiled draws it. An infinite one is cropped to its
// tiles.
RoomFile read_tiled_map(const JsonNode& map, const Config& config);

}  // namespace roomsmith
