// These functions measure pools that have kinds of room.
#pragma once

#include "tests/support/scenes.h"

namespace roomsmith::test {

// Names a lock, key, gate, plate, switch or block that serves nothing, or returns an empty string.
// It goes only by what `check` says of changed copies of the room.
std::string idle_part(const Room& room);

// Returns how many pairs of these puzzles have the same solution under some mirror or turn.
int pairs_solved_alike(const std::vector<Room>& rooms);

}  // namespace roomsmith::test
