// A second implementation of docs/mechanics.md. It shares no code with the game.
#pragma once

#include <string>

#include "tests/support/brute_force/mechanics/plain_room.h"

namespace roomsmith::test {

// The letters of the moves and shots that a room's game has, and of waiting.
std::string letters_allowed_in(const PlainRoom& room);

// Lets the tile that the player starts on take effect.
MoveOutcome begin_plainly(const PlainRoom& room, Position& position, Losses losses);
// Plays one letter of a recording, other than a restart. A player who leaves ends up in the door.
MoveOutcome play_plainly(const PlainRoom& room, Position& position, char letter, Losses losses);

}  // namespace roomsmith::test
