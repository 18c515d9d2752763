#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "core/snapshot.h"

namespace roomsmith::cli {

// Two rooms for the terminal, numbered: side by side where they fit. Where there is a screen, a
// tile is in color and two columns wide.
std::string pair_of(const Room& left, const Room& right);

// The same for a state of play, cut to the terminal around the player, with a status line and the
// hints below.
std::string frame_of(const Room& room, const GameSnapshot& snapshot, int turn,
                     const std::vector<std::string>& hints);

// Replaces what is on the screen; where there is none, adds to the output.
void show(const std::string& text);

}  // namespace roomsmith::cli
