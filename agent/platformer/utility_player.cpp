#include "agent/platformer/utility_player.h"

#include <fmt/format.h>

#include <algorithm>
#include "agent/platformer/prospects.h"

namespace roomsmith::platformer {
namespace {

using utility::UtilityOption;
using utility::UtilitySensor;

// By HintTarget.
constexpr std::array<UtilityOption, hint_target_count> options{
    UtilityOption::leave, UtilityOption::take, UtilityOption::explore, UtilityOption::fight};

Action toward(HintTarget aim, const PlayerPerception& perception) {
  const RouteHints& hints = perception.route_hints;
  const State& state = perception.state;
  const Prospects prospects = prospects_of(hints, state, aim);
  const auto merit = [&](size_t index) {
    const Prospect& prospect = prospects[index];
    if (!prospect.is_safe) return -100.0F;
    // Like a person, it prefers walking to jumping, and shuns a move that loses ground both on its
    // aim and on the way out.
    const float own = prospect.merits[static_cast<size_t>(aim)];
    const bool walks = state.is_grounded() && action_of_prospect(index)[1] == no_button;
    const bool strays =
        prospect.merits[static_cast<size_t>(HintTarget::way_out)] < -far_progress && own < 0;
    return own + (walks && own > 0 ? far_progress : 0) - (strays ? 1.0F : 0);
  };
  size_t best = still;
  for (size_t index = 0; index < prospects.size(); ++index)
    best = merit(index) > merit(best) ? index : best;
  const RouteHint hint = hints.hint(aim);
  const bool awaits_a_platform =
      hint.footing == JumpGraph::SurfaceKind::track || state.support >= 0;
  if (merit(best) > 0 || !hint.exists() || state.support != on_ground || awaits_a_platform)
    return action_of_prospect(best);
  // Nothing gains from here. So go to the takeoff, or else step back from it for a run-up.
  const auto offset_to = [&](Cell cell) {
    return hints.level().shortest_offset(cell.x * tile + tile / 2 - state.at.x -
                                         hints.level().physics.width / 2);
  };
  const int ahead = offset_to(hint.landing) > 0 ? 1 : -1;
  const bool runs_up = state.speed.x * ahead > 0;
  const int way = std::abs(offset_to(hint.takeoff)) > tile ? (offset_to(hint.takeoff) > 0 ? 1 : -1)
                  : runs_up                                ? ahead
                                                           : -ahead;
  for (const int choice : {way, -way}) {
    State next = state;
    PlatformerRules::step(hints.level(), next, steering(choice));
    ActionForecast halt;
    foresee(hints.level(), next, no_input, halt);
    if (!halt.is_hurt && halt.end.at.y == state.at.y && next.at != state.at)
      return steering(choice);
  }
  return action_of_prospect(best);
}

}  // namespace

AdvisedActions weigh_options(const PlayerPerception& perception, const utility::Settings& settings,
                             const Persona& persona, float time, std::string* reasons) {
  utility::UtilitySensorReadings readings;
  readings[UtilitySensor::time] = time;
  readings[UtilitySensor::pickup] = persona.pickup;
  readings[UtilitySensor::exploration] = persona.exploration;
  readings[UtilitySensor::fight] = persona.fight;
  readings[UtilitySensor::caution] = persona.caution;
  HintTarget chosen = HintTarget::way_out;
  double best = 0;
  for (int index = 0; index < hint_target_count; ++index) {
    const RouteHint hint = perception.route_hints.hint(static_cast<HintTarget>(index));
    if (!hint.exists()) continue;
    readings[UtilitySensor::distance] = static_cast<double>(hint.cost) / cost_a_tile;
    const auto option = static_cast<size_t>(options[index]);
    const double score = settings[option](readings);
    if (reasons != nullptr) {
      reasons->insert(score > best ? 0 : reasons->size(),
                      fmt::format("{:<8}{}\n", utility::option_names[option],
                                  settings[option].explain(readings)));
    }
    if (score > best) chosen = static_cast<HintTarget>(index);
    best = std::max(best, score);
  }
  const Action action = toward(chosen, perception);
  return {1U << action[0], 1U << action[1]};
}

}  // namespace roomsmith::platformer
