#pragma once

#include "agent/recording.h"

namespace roomsmith::app {

// Makes a recording of moves that the user wrote down, such as a solution. They do not say where
// they start, so it takes the first entrance from which they finish the room, or else the one with
// the fewest bumps. The room must have an entrance.
Recording recording_of_moves(const Room& room, std::string_view letters,
                             BatchEnvironment& environment, PreparedRoom& prepared);

}  // namespace roomsmith::app
