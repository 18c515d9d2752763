// A trap is a state from which the player can neither finish nor die.
#pragma once

#include <string>
#include <vector>

#include "sim/platformer/prospects.h"

namespace roomsmith::platformer {

// With neither a trap nor a doubt, the room has no trap.
struct TrapFindings {
  std::vector<Fault> traps;  // each with inputs that lead into it
  std::string doubt;
};

// `prospects` are those of the start of `to_goal`.
TrapFindings find_traps(const HoldingRules& rules, const Prospects& prospects, const Route& to_goal,
                        Navigator& navigator, Budget& budget, bool wants_all);

}  // namespace roomsmith::platformer
