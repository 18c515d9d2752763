#pragma once

#include <span>
#include <vector>

#include "sim/proof.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

// Returns, for each cell, whether a player in one of these states might ever step there alive. It
// lets pickups be taken repeatedly, and a one-time price only has to be affordable, not paid. So it
// needs no search over orders, and any cell that it leaves out is really unreachable. A door counts
// even while it is shut.
std::vector<uint8_t> optimistic_reach(const Level& level, std::span<const State> starts,
                                      SearchBudget& budget);

}  // namespace roomsmith::topdown
