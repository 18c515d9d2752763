// A search over real game states, including enemies and their random rolls.
#pragma once

#include <functional>

#include "sim/proof.h"
#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

struct PlannedMoves {
  CombatState end;
  std::vector<uint8_t> moves;
};

// How the caller scores one turn.
struct MoveCostAndEstimate {
  float cost = 0;      // above zero
  float estimate = 0;  // of the cost that is left
  bool is_goal = false;
};
using MoveCostFunction = std::function<MoveCostAndEstimate(
    const CombatState& before, const CombatState& after, const StepEvents&)>;

// Runs A* to a goal that the player reaches alive. Among states that differ only in resources that
// buy nothing, or in where the enemies stand, only a few are expanded. So the moves are always
// valid, but may not be the cheapest.
std::optional<PlannedMoves> cheapest_moves(const CombatLevel& level, const CombatState& from,
                                           const MoveCostFunction& appraise, SearchBudget& budget);

}  // namespace roomsmith::topdown
