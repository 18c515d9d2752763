#pragma once

#include <string>
#include <vector>

#include "agent/recording.h"
#include "input/config/config.h"

namespace roomsmith {

// Files, and the recordings in folders. Each is replayed, and refused by name unless it fits its
// room and the config's rules.
std::vector<Recording> read_recordings(const std::vector<std::string>& paths, const Config& config);

}  // namespace roomsmith
