#pragma once

#include <span>
#include <vector>

#include "sim/topdown/leaps.h"

namespace roomsmith::topdown {

// Spells leaps out as moves. Before stepping onto each of the `gates`, the player takes all that
// settling takes.
std::vector<Side> walk_through(const Leaps& leaps, State state, std::span<const Spot> gates);

}  // namespace roomsmith::topdown
