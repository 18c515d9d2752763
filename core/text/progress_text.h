#pragma once

#include <span>
#include <string>

#include "core/progress.h"

namespace roomsmith {

// Puts the stages into one line, such as "12 s, about 40 s left: making rooms 3/20, proving 35%".
// They must be in order of age, and `seconds` is the age of the whole job.
std::string describe_stages(std::span<const StageReport> stages, double seconds);

}  // namespace roomsmith
