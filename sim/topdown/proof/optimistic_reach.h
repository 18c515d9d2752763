#pragma once

#include <span>
#include <vector>

#include "sim/proof.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

// By spot, whether a player in one of these states might ever step there alive. It lets pickups be
// taken again and again, and one-time prices be shown and not paid, so no search over orders is
// needed, and nobody can get to what it leaves out. A door counts even while it is shut.
std::vector<uint8_t> optimistic_reach(const Level& level, std::span<const State> starts,
                                      SearchBudget& budget);

}  // namespace roomsmith::topdown
