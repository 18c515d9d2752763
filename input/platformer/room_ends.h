#pragma once

#include "core/room.h"
#include "input/json_node.h"

namespace roomsmith::platformer {

// Gives a platformer's room that marks no start or no goal those of the config's `input`. Throws
// when it is left without either.
void mark_ends(Room& room, const JsonNode& input, const std::string& label);

}  // namespace roomsmith::platformer
