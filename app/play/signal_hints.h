#pragma once

#include <string>
#include <vector>

#include "core/snapshot.h"

namespace roomsmith::app {

// Returns lines that say which of the room's signals are on, what opens each gate or door that
// waits for one, and what sets `finish_signal`, unless that is empty.
std::vector<std::string> signal_hints(const Room& room, const GameSnapshot& now,
                                      const std::string& finish_signal);

}  // namespace roomsmith::app
