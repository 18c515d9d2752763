// The inputs that the second layout appends.
#include <algorithm>

#include "agent/platformer/observation.h"
#include "sim/platformer/moves.h"

namespace roomsmith::platformer {
namespace {

// What the persona most likely wants next. A plain course takes no thought.
std::optional<HintTarget> keenest_target(const RouteHints& hints) {
  if (hints.is_a_plain_course()) return std::nullopt;
  HintTarget keenest = HintTarget::way_out;
  float most = 0.6F;
  for (const HintTarget aim : {HintTarget::loot, HintTarget::monster, HintTarget::unvisited}) {
    if (hints.interest(aim) <= most || !hints.leads_to(aim)) continue;
    keenest = aim;
    most = hints.interest(aim);
  }
  return keenest;
}

float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

}  // namespace

AgentInputOutputLayout ObservationEncoder::with_moves(const AgentInputOutputLayout& first) {
  return {"platformer-2",
          first.inputs + move_inputs,
          first.most_features + move_inputs,
          {PlatformerRules::action_heads.begin(), PlatformerRules::action_heads.end()},
          [] {
            return std::vector<SymmetryPermutation>{{{}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}};
          }};
}

void ObservationEncoder::observe_mechanics(const State& state, int input,
                                           ObservationWriter& row) const {
  const Level& level = route_hints_.level();
  const Physics& physics = level.physics;
  for (const Prospect& prospect : prospects_of(route_hints_, state, keenest_target(route_hints_))) {
    row.set_if(prospect.is_safe, input++);
    for (int aim = 0; aim < hint_target_count; ++aim) {
      // The first tile of a gain or a loss says the most.
      const float merit = prospect.merits[aim];
      row.set(input++, route_hints_.interest(static_cast<HintTarget>(aim)) *
                           (std::clamp(merit, -1.0F, 1.0F) / 2 + merit / 8));
    }
  }
  for (const Cell cell : CellRect{PlatformerRules::cell(level, state), 1, 1}.inset(-1))
    row.set_if(level.has_ladders && level.is_ladder(cell), input++);
  const bool is_in_air = !state.is_grounded();
  const JumpGraph::SurfaceKind landing = level.has_moves
                                             ? route_hints_.hint(HintTarget::way_out).footing
                                             : JumpGraph::SurfaceKind::none;
  for (const bool flag :
       {state.support == on_ladder, can_grab_ladder(level, state, -1), is_in_air && state.can_dash,
        state.dash_steps > 0, state.push_steps > 0, state.coyote_steps > 0,
        state.buffered_steps > 0, is_in_air && wall_beside(level, state, -1) == -1,
        is_in_air && wall_beside(level, state, 1) == 1, landing == JumpGraph::SurfaceKind::wall,
        landing == JumpGraph::SurfaceKind::ladder, physics.wall_jump_speed > 0,
        physics.dash_speed > 0, physics.air_jump_speed == 0, !physics.variable_jump, !physics.stomp,
        !route_hints_.is_a_plain_course()})
    row.set_if(flag, input++);
  // Each is near 0 for the usual physics.
  for (const float value : {share(physics.run_speed, physics.acceleration) / 6 - 0.5F,
                            share(physics.jump_speed, physics.gravity) / 6 - 1,
                            share(physics.rise_from(physics.jump_speed), 3 * tile) - 1,
                            share(5 * physics.run_speed, 2 * tile) - 1})
    row.set(input++, std::clamp(value, -1.5F, 1.5F));
}

Action ObservationEncoder::reconsider(const State& /*state*/, Action action) const {
  const Level& level = route_hints_.level();
  const bool has_dash = level.physics.dash_speed > 0;
  if (action[1] == dash_button && has_dash) return action;
  const Button button = action[1] == jump_button ? jump_button : no_button;
  return level.has_ladders ? Action{action[0], button} : steering(heading_of(action).x, button);
}

}  // namespace roomsmith::platformer
