#include "sim/platformer/coasting.h"

namespace roomsmith::platformer {
namespace {

bool runs_on_plain_ground(const Level& level, Cell before, int after_x) {
  const Physics& physics = level.physics;
  const int row = cell_at(before.y);
  if (!level.is_all_air({cell_at(std::min(before.x, after_x)),
                         cell_at(before.y - std::max(physics.height, tile / 2))},
                        {cell_at(std::max(before.x, after_x) + physics.width - 1), row - 1}))
    return false;
  uint8_t ground = 0;
  for (int x = cell_at(after_x); x <= cell_at(after_x + physics.width - 1); ++x)
    ground |= level.traits_at(x, row);
  return (ground & (supports | launches | gated)) == supports;
}

bool may_meet_a_monster(const Level& level, const State& state, Cell before, Cell after,
                        int clock) {
  const int least_x = std::min(before.x, after.x);
  const int most_x = std::max(before.x, after.x) + level.physics.width;
  return std::ranges::any_of(level.monsters, [&](const MovingEntity& monster) {
    if ((most_x <= monster.origin.x) | (least_x >= monster.right_end()) |
        (after.y <= monster.origin.y))
      return false;
    const int x = monster.at(clock).x;
    return most_x > x && least_x < x + monster_size && !state.used.has(monster.slot);
  });
}

template <bool is_on_ground>
int coast_in_one_medium(const Level& level, State& state, Action action, int most_steps) {
  const bool is_cut_short = state.can_cut && action[1] != jump_button;
  Cell at = state.at;
  Cell speed = state.speed;
  int steps = 0;
  for (; steps < most_steps; ++steps) {
    const Cell next{sideways_speed(level.physics, speed.x, action),
                    is_on_ground ? 0 : falling_speed(level.physics, speed.y, is_cut_short)};
    const Cell after = at + next;
    if (!(is_on_ground ? runs_on_plain_ground(level, at, after.x)
                       : sweeps_only_air(level, at, after)))
      break;
    const uint8_t nearby = level.nearby_at(at);
    if ((nearby & Level::a_platform) != 0 ||
        ((nearby & Level::a_monster) != 0 &&
         may_meet_a_monster(level, state, at, after,
                            (state.clock + steps + 1) & (level.period - 1))))
      break;
    speed = next;
    at = after;
  }
  state.at = at;
  state.speed = speed;
  return steps;
}

}  // namespace

int coast(const Level& level, State& state, Action action, int most_steps) {
  const bool holds_jump = action[1] == jump_button;
  const bool jumps = holds_jump && !state.holds_jump && (state.is_grounded() || state.can_air_jump);
  if (jumps || level.has_moves || state.support >= 0 || level.drains || !level.tolls.empty())
    return 0;
  const int steps = state.is_grounded()
                        ? coast_in_one_medium<true>(level, state, action, most_steps)
                        : coast_in_one_medium<false>(level, state, action, most_steps);
  if (steps == 0) return 0;
  state.clock = (state.clock + steps) & (level.period - 1);
  state.invulnerable_steps -= std::min<int>(steps, state.invulnerable_steps);
  state.holds_jump = holds_jump;
  state.on_teleporter = false;
  return steps;
}

}  // namespace roomsmith::platformer
