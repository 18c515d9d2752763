// Search over true states, enemies and their random rolls included.
#pragma once

#include <functional>

#include "sim/proof.h"
#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

struct MoveSequence {
  CombatState end;
  std::vector<uint8_t> moves;
};

// What a searcher makes of one turn.
struct MoveCost {
  float cost = 0;      // above zero
  float estimate = 0;  // of the cost that is left
  bool is_goal = false;
};
using MoveCostFunction =
    std::function<MoveCost(const CombatState& before, const CombatState& after, const StepEvents&)>;

// A* to a goal, alive. States that differ only in loot that buys nothing, or in where the enemies
// stand, are tried a few times and not each, so the leg is true but may not be the very cheapest.
std::optional<MoveSequence> cheapest_moves(const CombatLevel& level, const CombatState& from,
                                           const MoveCostFunction& appraise, SearchBudget& budget);

}  // namespace roomsmith::topdown
