#include "agent/platformer/utility_player.h"

#include <fmt/format.h>

#include <algorithm>

namespace roomsmith::platformer {
namespace {

using utility::UtilityOption;
using utility::UtilitySensor;

// By HintTarget.
constexpr std::array<UtilityOption, hint_target_count> options{
    UtilityOption::leave, UtilityOption::take, UtilityOption::explore, UtilityOption::fight};

Action toward(HintTarget aim, const PlayerPerception& perception) {
  const auto& [route_hints, state] = perception;
  const RouteHint hint = route_hints.hint(aim);
  const ProgressByAction progress = route_hints.progress(aim);
  size_t best = still;
  const auto merit = [&, &known = route_hints](size_t action) {
    const ActionForecast& forecast = known.forecasts()[action];
    return forecast.is_hurt ? -100 : progress[action] - 0.03F * static_cast<float>(forecast.steps);
  };
  for (size_t action = 0; action < all_actions.size(); ++action)
    best = merit(action) > merit(best) ? action : best;
  const bool gains = progress[best] > 0;
  const bool must_let_go = state.holds_jump && state.speed.y >= 0;
  if (gains || !hint.exists())
    return {all_actions[best][0], static_cast<uint8_t>(must_let_go ? 0 : all_actions[best][1])};
  // No single held action makes progress. So wait for a platform, or else jump and steer in the
  // air.
  const bool awaits_a_platform =
      hint.footing == JumpGraph::SurfaceKind::track || state.support >= 0;
  if (state.is_grounded() && (awaits_a_platform || hint.takeoff == hint.landing))
    return all_actions[best];
  const int across = hint.landing.x * tile + tile / 2 - state.at.x -
                     route_hints.level().physics.width / 2 - 2 * state.speed.x;
  const bool is_too_low = state.at.y > (hint.landing.y - 1) * tile;
  return {across > tile / 4    ? right
          : across < -tile / 4 ? left
                               : still,
          static_cast<uint8_t>(!must_let_go && (is_too_low || state.speed.y <= 0) ? 1 : 0)};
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
