#pragma once

#include "core/room.h"
#include "input/json_node.h"

namespace roomsmith::platformer {

// If a platformer room has no start or no goal, this adds them as the config's `input` section
// says. Throws when one of them is still missing.
void mark_ends(Room& room, const JsonNode& input, const std::string& label);

}  // namespace roomsmith::platformer
