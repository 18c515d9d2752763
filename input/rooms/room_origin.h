#pragma once

#include "core/room.h"
#include "input/json_node.h"

namespace roomsmith {

PlacedPiece read_placed_piece(const JsonNode& node);

// Reads the generator and the pieces from a room's stored notes. Users may write anything there, so
// an origin that cannot be read counts as none.
RoomOrigin stored_origin(const std::string& notes);

}  // namespace roomsmith
