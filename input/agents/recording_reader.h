#pragma once

#include <string>
#include <vector>

#include "agent/recording.h"
#include "input/config/config.h"

namespace roomsmith {

// Reads recordings from files and folders. Each one is replayed, and an error names it if it does
// not fit its room and the config's rules.
std::vector<Recording> read_recordings(const std::vector<std::string>& paths, const Config& config);

}  // namespace roomsmith
