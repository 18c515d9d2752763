#pragma once

#include <string>

#include "core/room.h"
#include "sim/game.h"

namespace roomsmith::cli {

// A room's rows for the terminal, in color and two columns a tile where there is a screen.
std::vector<std::string> room_lines(const Room& room);

// The same for a state of play, cut to the terminal around the player, with a status line below.
std::string frame_of(const Room& room, const Snapshot& snapshot, int turn);

// Replaces what is on the screen; where there is none, adds to the output.
void show(const std::string& text);

}  // namespace roomsmith::cli
