#pragma once

#include <filesystem>

#include "feedback/comparison.h"

namespace roomsmith {

// Reads a run's output folder. It needs no config, since the rooms include their own tiles.
ComparisonDataByKind read_run(const std::filesystem::path& folder);

}  // namespace roomsmith
