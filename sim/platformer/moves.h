// The moves that a game can switch on, beyond running and jumping.
//
// A ladder is grabbed by pressing up or down while the feet are in it, and left by a jump or a
// step to the side. A player who falls while pressing against a wall slides down it. A jump beside
// a wall pushes them away from it, and they cannot steer until the push is over. A dash works once
// in each flight. It goes the way that is pressed, at an even speed and without gravity.
//
// The ground, a ladder, a spring and a bounce give back the dash and the double jump. A wall does
// not.
#pragma once

#include <span>

#include "sim/platformer/platformer.h"

namespace roomsmith::platformer {

inline int sideways_speed(const Physics& physics, int speed, Action action) {
  return speed + std::clamp(heading_of(action).x * physics.run_speed - speed, -physics.acceleration,
                            physics.acceleration);
}

inline int falling_speed(const Physics& physics, int speed, bool is_cut_short) {
  return std::min((is_cut_short && speed < 0 ? speed / 2 : speed) + physics.gravity,
                  physics.fall_speed);
}

// Is called when the player lands, grabs a ladder or is launched.
inline void end_flight(const Physics& physics, State& state) {
  state.can_air_jump = physics.air_jump_speed > 0;
  state.can_dash = physics.dash_speed > 0;
  state.dash_steps = state.push_steps = state.coyote_steps = 0;
  state.dash_move = still;
  state.speed.x = std::clamp(state.speed.x, -physics.run_speed, physics.run_speed);
}

// Returns -1 or 1 for a wall that the player could jump off, or 0. Between two walls it returns
// `preferred`.
int wall_beside(const Level& level, const State& state, int preferred = 1);

// Whether the player, who is in the air, is ready to jump off a wall.
inline bool holds_a_wall(const Level& level, const State& state) {
  return level.physics.wall_jump_speed > 0 && !state.holds_jump && state.dash_steps <= 1 &&
         wall_beside(level, state) != 0;
}

// Whether pressing up (-1) or down (1) would grab a ladder.
bool can_grab_ladder(const Level& level, const State& state, int way);

// Whether pressing the jump key would start a jump.
bool can_jump(const Level& level, const State& state);

// The climbs and the dashes that would do something in this state.
std::span<const Action> further_actions(const Level& level, const State& state);

// Both set the player's speed and support for a step, before they move. In a level without moves,
// `run_and_jump` gives the same result as `use_moves`, faster.
inline void run_and_jump(const Physics& physics, State& state, Action action, StepEvents& events) {
  const bool holds_jump = action[1] == jump_button;
  const bool presses = holds_jump && !state.holds_jump;
  state.speed.x = sideways_speed(physics, state.speed.x, action);
  state.holds_jump = holds_jump;
  if (presses && (state.is_grounded() || state.can_air_jump)) {
    state.speed.y = -(state.is_grounded() ? physics.jump_speed : physics.air_jump_speed);
    state.can_air_jump = state.can_air_jump && state.is_grounded();
    state.can_cut = physics.variable_jump;
    events.jumped = true;
  } else {
    state.speed.y = falling_speed(physics, state.speed.y, state.can_cut && !holds_jump);
  }
  state.support = on_nothing;
}
void use_moves(const Level& level, State& state, Action action, StepEvents& events);

}  // namespace roomsmith::platformer
