#include "sim/platformer/routes/forecast.h"

#include "sim/platformer/coasting.h"
#include "sim/platformer/routes/maneuvers.h"

namespace roomsmith::platformer {

namespace {

constexpr int longest_flight = 45;

std::optional<Inputs> landing_by_maneuver(const Level& level, const State& from) {
  const ManeuverFilter is_possible(level, from);
  for (const Maneuver& maneuver : all_maneuvers()) {
    if (!is_possible(maneuver)) continue;
    State state = from;
    Inputs inputs;
    for (Flight flight(level, state, maneuver);
         flight.step() && flight.events().damage == 0 && state.status != PlayStatus::dead;) {
      inputs.push_back(flight.action());
      if (state.is_grounded() || state.status == PlayStatus::finished ||
          holds_a_wall(level, state) || can_grab_ladder(level, state, -1))
        return inputs;
    }
  }
  return std::nullopt;
}

}  // namespace

bool jump_key_matters(const Level& level, const State& state) {
  return level.has_moves || (!state.holds_jump && (state.is_grounded() || state.can_air_jump)) ||
         (state.can_cut && state.speed.y < 0);
}

void foresee(const Level& level, const State& from, Action action, ActionForecast& forecast,
             Inputs* taken) {
  constexpr int strides = 3;
  State& state = forecast.end = from;
  forecast.steps = forecast.items = forecast.kills = 0;
  forecast.is_hurt = false;
  // Takes at least one step, and on the ground none past the step `until`.
  const auto take = [&](Action next, int until) {
    const int most =
        (state.is_grounded() ? std::min(until, longest_flight) : longest_flight) - forecast.steps;
    const int coasted = taken == nullptr ? coast(level, state, next, most) : 0;
    forecast.steps += coasted;
    if (coasted == most) return;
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
    take(action, strides);
    has_flown = has_flown || !state.is_grounded() || !from.is_grounded();
    if (slides_down_wall(level, state, action)) {
      state.holds_jump = false;
      return;
    }
  }
  for (const int halted = forecast.steps + steps_to_halt;
       goes_on() && (forecast.steps < halted || !state.is_grounded());)
    take(no_input, halted);
  // So that two actions with the same result have equal forecasts.
  state.holds_jump = false;
}

void foresee_all(const Level& level, const State& from, std::optional<Action> taken,
                 ActionForecasts& forecasts) {
  constexpr size_t moves = basic_actions.size() / 2;
  const auto index_of = [](Action action) { return action[0] + moves * action[1]; };
  // A flight that was foreseen to its end just has one step less to go.
  if (taken && (from.is_grounded() || level.has_moves ||
                forecasts[index_of(*taken)].steps == longest_flight))
    taken.reset();
  if (taken) --forecasts[index_of(*taken)].steps;
  const bool differs_by_jump = jump_key_matters(level, from);
  for (uint8_t move = 0; move < moves; ++move) {
    const Action first = taken && (*taken)[0] == move ? *taken : Action{move, 0};
    const Action second{move, static_cast<uint8_t>(1 - first[1])};
    if (first != taken) foresee(level, from, first, forecasts[index_of(first)]);
    if (differs_by_jump) {
      foresee(level, from, second, forecasts[index_of(second)]);
    } else {
      forecasts[index_of(second)] = forecasts[index_of(first)];
    }
  }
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
  return level.has_moves ? landing_by_maneuver(level, from) : std::nullopt;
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
