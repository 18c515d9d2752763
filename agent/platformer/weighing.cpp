#include "agent/platformer/weighing.h"

#include <fmt/core.h>

#include <algorithm>

namespace roomsmith::platformer {
namespace {

using utility::Option;
using utility::Sensor;

// By Aim.
constexpr std::array<Option, aim_count> options{Option::leave, Option::take, Option::explore,
                                                Option::fight};

Action toward(Aim aim, const Percept& percept) {
  const auto& [bearings, state] = percept;
  const Hint hint = bearings.hint(aim);
  size_t best = still;
  const auto merit = [&, &known = bearings](size_t action) {
    const Forecast& forecast = known.forecasts()[action];
    return forecast.is_hurt
               ? -100
               : known.progress(aim, forecast) - 0.03F * static_cast<float>(forecast.steps);
  };
  for (size_t action = 0; action < all_actions.size(); ++action)
    best = merit(action) > merit(best) ? action : best;
  const bool gains = bearings.progress(aim, bearings.forecasts()[best]) > 0;
  const bool must_let_go = state.holds_jump && state.speed.y >= 0;
  if (gains || !hint.exists())
    return {all_actions[best][0], static_cast<uint8_t>(must_let_go ? 0 : all_actions[best][1])};
  // No one action does it: wait for a platform, or else jump for it and steer.
  const bool awaits_a_platform = hint.footing == Chart::Footing::track || state.support >= 0;
  if (state.is_borne() && (awaits_a_platform || hint.takeoff == hint.landing))
    return all_actions[best];
  const int across = hint.landing.x * tile + tile / 2 - state.at.x -
                     bearings.level().physics.width / 2 - 2 * state.speed.x;
  const bool is_too_low = state.at.y > (hint.landing.y - 1) * tile;
  return {across > tile / 4    ? right
          : across < -tile / 4 ? left
                               : still,
          static_cast<uint8_t>(!must_let_go && (is_too_low || state.speed.y <= 0) ? 1 : 0)};
}

}  // namespace

Advice weigh_options(const Percept& percept, const utility::Settings& settings,
                     const Persona& persona, float time, std::string* reasons) {
  utility::Readings readings;
  readings[Sensor::time] = time;
  readings[Sensor::pickup] = persona.pickup;
  readings[Sensor::exploration] = persona.exploration;
  readings[Sensor::fight] = persona.fight;
  readings[Sensor::caution] = persona.caution;
  Aim chosen = Aim::way_out;
  double best = 0;
  for (int index = 0; index < aim_count; ++index) {
    const Hint hint = percept.bearings.hint(static_cast<Aim>(index));
    if (!hint.exists()) continue;
    readings[Sensor::distance] = static_cast<double>(hint.cost) / cost_a_tile;
    const auto option = static_cast<size_t>(options[index]);
    const double score = settings[option](readings);
    if (reasons != nullptr) {
      reasons->insert(score > best ? 0 : reasons->size(),
                      fmt::format("{:<8}{}\n", utility::option_names[option],
                                  settings[option].explain(readings)));
    }
    if (score > best) chosen = static_cast<Aim>(index);
    best = std::max(best, score);
  }
  const Action action = toward(chosen, percept);
  return {1U << action[0], 1U << action[1]};
}

}  // namespace roomsmith::platformer
