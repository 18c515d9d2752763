// A trap is a state from which the player can neither finish nor die.
#pragma once

#include <string>
#include <vector>

#include "sim/platformer/proof/reachable_progress.h"

namespace roomsmith::platformer {

// If there are no traps and no doubt, the room is proved free of traps.
struct TrapFindings {
  std::vector<Fault> traps;  // each with inputs that lead into it
  std::string unproved_reason;
  std::optional<Cell> doubted_cell;
};

// `reachable` must have been computed from the same start as `to_goal`.
TrapFindings find_traps(const ProgressRules& rules, const ReachableProgress& reachable,
                        const InputRoute& to_goal, RoutePlanner& planner, SearchBudget& budget,
                        bool wants_all);

}  // namespace roomsmith::platformer
