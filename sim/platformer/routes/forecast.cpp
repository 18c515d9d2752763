#include "sim/platformer/routes/forecast.h"

namespace roomsmith::platformer {

void foresee(const Level& level, const State& from, Action action, ActionForecast& forecast,
             Inputs* taken) {
  constexpr int strides = 3;
  constexpr int steps_to_halt = 3;
  constexpr int longest_flight = 45;
  State& state = forecast.end = from;
  forecast.steps = forecast.items = forecast.kills = 0;
  forecast.is_hurt = false;
  const auto take = [&](Action next) {
    const StepEvents events = PlatformerRules::step(level, state, next);
    ++forecast.steps;
    forecast.items += events.items + (events.met_requirement ? 1 : 0);
    forecast.kills += events.kills;
    forecast.is_hurt |= events.damage > 0 || state.status == PlayStatus::dead;
    if (taken != nullptr) taken->push_back(next);
  };
  const auto goes_on = [&] {
    return state.status == PlayStatus::playing && forecast.steps < longest_flight;
  };
  bool has_flown = false;
  while (goes_on() && (!state.is_grounded() || forecast.steps < (has_flown ? 1 : strides))) {
    take(action);
    has_flown = has_flown || !state.is_grounded() || !from.is_grounded();
  }
  for (int step = 0; goes_on() && (step < steps_to_halt || !state.is_grounded()); ++step)
    take(no_input);
}

std::optional<Inputs> safe_landing(const Level& level, const State& from) {
  ActionForecast forecast;
  const auto is_safe = [&] {
    return !forecast.is_hurt &&
           (forecast.end.is_grounded() || forecast.end.status == PlayStatus::finished);
  };
  for (const Move move : {still, right, left}) {
    Inputs inputs;
    foresee(level, from, {move, static_cast<uint8_t>(from.holds_jump ? 1 : 0)}, forecast, &inputs);
    if (is_safe()) return inputs;
  }
  for (const Move move : {right, left, still}) {
    State released = from;
    Inputs inputs{{move, 0}};
    if (PlatformerRules::step(level, released, inputs[0]).damage > 0 ||
        released.status == PlayStatus::dead)
      continue;
    foresee(level, released, {move, 1}, forecast, &inputs);
    if (is_safe()) return inputs;
  }
  return std::nullopt;
}

std::string letters_of(const Inputs& inputs) {
  std::string letters;
  for (const Action action : inputs) {
    letters += {PlatformerRules::action_letters[action[0]],
                PlatformerRules::action_letters[PlatformerRules::action_heads[0] + action[1]]};
  }
  return letters;
}

}  // namespace roomsmith::platformer
