#pragma once

#include <string>
#include <vector>

#include "agent/recording.h"
#include "input/config/config.h"

namespace roomsmith {

// Reads the letters of a recording. An error starts with `place` and ends with `advice`.
std::vector<Action> read_actions(std::string_view letters, const Game& game, std::string_view place,
                                 std::string_view advice);

// Reads recordings from files and folders. Each one is replayed, and an error names it if it does
// not fit its room and the config's rules.
std::vector<Recording> read_recordings(const std::vector<std::string>& paths, const Config& config);

}  // namespace roomsmith
