#pragma once

#include <string>
#include <vector>

#include "core/room.h"
#include "core/snapshot.h"

namespace roomsmith::cli {

// Draws two numbered rooms as text, side by side if they fit. On a screen, each tile is in color
// and two columns wide.
std::string pair_of(const Room& left, const Room& right);

// Draws one turn of play in the same style, cropped around the player to fit the terminal. A status
// line and the hints follow below.
std::string frame_of(const Room& room, const GameSnapshot& snapshot, int turn,
                     const std::vector<std::string>& hints);

// Replaces what is on the screen with this text. If there is no screen, it just prints the text.
void show(const std::string& text);

}  // namespace roomsmith::cli
