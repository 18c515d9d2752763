#pragma once

#include "core/room.h"
#include "input/node.h"

namespace roomsmith {

// Gives a platformer's room that marks no start or no goal those of the config's `input`. Throws
// when it is left without either.
void mark_ends(Room& room, const Node& input, const std::string& label);

}  // namespace roomsmith
