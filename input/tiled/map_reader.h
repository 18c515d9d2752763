#pragma once

#include "input/rooms/room_files.h"

namespace roomsmith {

// Reads an orthogonal map from `parse_tiled`, placing things where Tiled draws them. An infinite
// map is cropped to its tiles.
RoomOrReadError read_tiled_map(const JsonNode& map, const Config& config);

}  // namespace roomsmith
