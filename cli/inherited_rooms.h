#pragma once

#include "feedback/loop.h"
#include "input/config.h"

namespace roomsmith::cli {

// Holds the rooms of merged islands to the islands' config, as a run does with those it is given.
RunState without_unfit_rooms(RunState merged, const Config& config);

}  // namespace roomsmith::cli
