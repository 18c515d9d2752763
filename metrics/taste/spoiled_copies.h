#pragma once

#include "core/room.h"

namespace roomsmith {

// Returns a worse copy of a room, in any game. The ways of spoiling take turns by `number`: all
// the inner tiles are shuffled, or those of one part, or a few change places, or litter is added.
// Doors and starts stay where they are. A room of one kind of tile may come back unchanged.
Room spoiled_copy(const Room& room, int number, Random& random);

// The first of those ways.
Room shuffled_copy(const Room& room, Random& random);

}  // namespace roomsmith
