#include "agent/topdown/fallible/reflexes.h"

#include "agent/environment.h"

namespace roomsmith::topdown {
namespace {

constexpr int most_imagined_turns = 400;
// The game waits for each move, so lateness is only haste, and is rarer than in real time.
constexpr float haste_of_lateness = 0.25F;

}  // namespace

bool Reflexes::survives(const CombatLevel& level, const CombatState& world, int action, int turns) {
  if (--turns_left_to_imagine_ < 0) return false;
  CombatState& next = imagined_[turns - 1] = world;
  // The player does not know how the real dice will fall.
  next.random = Random(imagined_dice_.next());
  take_turn(level, next, action);
  if (next.status != PlayStatus::playing || turns == 1) return next.status != PlayStatus::dead;
  for (unsigned left = actions_allowed_in(level); left != 0; left &= left - 1) {
    if (survives(level, next, std::countr_zero(left), turns - 1)) return true;
  }
  return false;
}

Action Reflexes::limit(const CombatLevel& level, const CombatState& world, Action wanted,
                       const PlayerLimits& limits, Random& random) {
  if (wanted[0] == restart_action) return wanted;
  int action = random.unit() < haste_of_lateness * limits.lateness ? last_action_ : wanted[0];
  imagined_.resize(limits.foresight);
  imagined_dice_ = Random(random.next());
  turns_left_to_imagine_ = most_imagined_turns;
  if (!survives(level, world, action, limits.foresight)) {
    unsigned safe = 0;
    for (unsigned left = actions_allowed_in(level); left != 0; left &= left - 1) {
      const int other = std::countr_zero(left);
      if (other != action && survives(level, world, other, limits.foresight)) safe |= 1U << other;
    }
    if (safe != 0)
      action = (safe >> wanted[0] & 1) != 0 ? wanted[0] : follow_advice({safe}, random)[0];
  }
  last_action_ = action;
  return {static_cast<uint8_t>(action)};
}

}  // namespace roomsmith::topdown
