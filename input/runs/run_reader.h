#pragma once

#include <filesystem>

#include "feedback/comparison.h"

namespace roomsmith {

// A run's folder, as it was written. Its rooms bring their own tiles.
RunStatistics read_run(const std::filesystem::path& folder);

}  // namespace roomsmith
