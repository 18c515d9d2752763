#pragma once

#include "agent/strength.h"
#include "sim/topdown/combat.h"

namespace roomsmith::topdown {

// What a player of limited strength makes of the move that they want. They dodge a death that they
// see coming, and when they react late they repeat their last move.
class Reflexes {
 public:
  void begin() { last_action_ = wait_move; }
  Action limit(const CombatLevel& level, const CombatState& world, Action wanted,
               const PlayerLimits& limits, Random& random);

 private:
  bool survives(const CombatLevel& level, const CombatState& world, int action, int turns);

  std::vector<CombatState> imagined_;  // one for each turn ahead
  Random imagined_dice_;
  int turns_left_to_imagine_ = 0;
  int last_action_ = wait_move;
};

}  // namespace roomsmith::topdown
