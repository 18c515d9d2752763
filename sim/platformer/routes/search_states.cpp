#include "sim/platformer/routes/search_states.h"

#include <algorithm>

namespace roomsmith::platformer {
namespace {

int phase_of(const Level& level, const State& state) {
  constexpr int near = 6 * tile;
  int cycle = 1;
  for (const std::vector<MovingEntity>* movers : {&level.platforms, &level.monsters}) {
    for (const MovingEntity& mover : *movers) {
      const bool is_near = state.at.x > mover.origin.x - near &&
                           state.at.x < mover.right_end() + near &&
                           state.at.y > mover.origin.y - near &&
                           state.at.y < mover.origin.y + mover.heading.y * mover.travel + near;
      if (is_near && (mover.slot == no_slot || !state.used.has(mover.slot)))
        cycle = std::max(cycle, mover.cycle);
    }
  }
  // The phase is kept more finely on the ground, because only there can the player choose to
  // wait.
  return (state.clock & (cycle - 1)) >> (state.is_grounded() ? 2 : 4);
}

// Bricks that are far away are left out, or every order of breaking them would be a new search.
int broken_bricks_near(const Level& level, const State& state) {
  int broken = 0;
  for (const Cell near : CellRect{PlatformerRules::cell(level, state) - Cell{1, 6}, 3, 8}) {
    if (level.is_brick(near) && !is_live(level, state, level.wrapped(near))) ++broken;
  }
  return broken;
}

int state_of_moves(const Level& level, const State& state) {
  return int{state.support == on_ladder} | int{state.can_dash} << 1 |
         int{state.coyote_steps > 0} << 2 | int{state.buffered_steps > 0} << 3 |
         int{state.holds_jump} << 4 | state.dash_steps << 5 | state.dash_move << 9 |
         state.push_steps << 13 | (level.has_bricks ? broken_bricks_near(level, state) << 17 : 0);
}

}  // namespace

uint64_t key_of(const Level& level, const State& state, int fineness) {
  const Physics& physics = level.physics;
  const int shift = std::array{9, 8, 6}[fineness];
  uint64_t key = state.at.x >> shift;
  const auto add = [&](int64_t part) { key = key * 0x100000001b3 + part; };
  add(state.at.y >> shift);
  add(fineness > 0 ? state.speed.x * 3 / physics.run_speed
                   : state.speed.x * 3 / (2 * physics.run_speed));
  add((state.speed.y + (1 << 20)) / (physics.gravity * (fineness > 0 ? 1 : 2)));
  const bool hold_matters = state.is_grounded() || state.can_air_jump;
  add(int{state.is_grounded()} | int{state.can_air_jump} << 1 |
      int{state.holds_jump && hold_matters} << 2 | int{state.on_teleporter} << 3);
  add(phase_of(level, state));
  if (level.has_moves) add(state_of_moves(level, state));
  add(state.required_left);
  for (int i = 0; i < level.resources; ++i) add(level.is_charged[i] ? state.amounts[i] : 0);
  for (const Cell gate : level.gates) add(is_live(level, state, gate) ? 1 : 0);
  return scramble(key);
}

bool is_precarious(const Level& level, const State& state) {
  const int middle = state.at.x + level.physics.width / 2;
  if (state.support == on_ground &&
      (level.traits_at(cell_at(middle), cell_at(state.at.y)) & supports) == 0)
    return true;
  return std::ranges::any_of(level.monsters, [&](const MovingEntity& monster) {
    const Cell offset =
        monster.at(state.clock) + Cell{monster_size / 2, 0} - Cell{middle, state.at.y};
    return std::abs(offset.x) < 2 * tile && std::abs(offset.y) < 3 * tile / 2 &&
           !state.used.has(monster.slot);
  });
}

bool is_in_graph(const JumpGraph& graph, const State& state) {
  const Level& level = graph.level();
  return graph.is_open(PlatformerRules::cell(level, state)) &&
         state.at.y <= level.size.height * tile;
}

}  // namespace roomsmith::platformer
