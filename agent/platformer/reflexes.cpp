#include "agent/platformer/reflexes.h"

namespace roomsmith::platformer {

Action Reflexes::limit(const Level& /*level*/, const State& state, Action wanted,
                       const PlayerLimits& limits, Random& random) {
  if (blind_steps_left_ > 0 && !state.is_grounded()) {
    if (--blind_steps_left_ == 0) held_[1] = 0;
    return held_;
  }
  blind_steps_left_ = 0;
  if (random.unit() < limits.lateness) return held_;
  const bool takes_off = state.is_grounded() && !state.holds_jump && wanted[1] == jump_button;
  if (takes_off && random.unit() < limits.misjudging)
    blind_steps_left_ = random.between(2, 2 * Physics::steps_a_second / 3);
  return held_ = wanted;
}

}  // namespace roomsmith::platformer
