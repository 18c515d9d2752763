#pragma once

#include <optional>
#include <vector>

#include "sim/platformer/platformer.h"

namespace roomsmith::platformer {

using Inputs = std::vector<Action>;

// Whether holding the jump key from here on does anything that leaving it up does not.
bool jump_key_matters(const Level& level, const State& state);

// A forecast ends with this many steps without input.
constexpr int steps_to_halt = 3;

// The result of holding one action and then coming to a stop. The action is held until the player
// lands or slides down a wall, or for a few steps if they stay on the ground.
struct ActionForecast {
  State end;
  int steps = 0;
  int items = 0;
  int kills = 0;
  bool is_hurt = false;  // or dead

  friend bool operator==(const ActionForecast&, const ActionForecast&) = default;
};

void foresee(const Level& level, const State& from, Action action, ActionForecast& forecast,
             Inputs* taken = nullptr);

// In the order of `basic_actions`.
using ActionForecasts = std::array<ActionForecast, basic_actions.size()>;

// Gives what `foresee` gives for each action, but plays ahead only where the result is not known.
// `taken` is the action that led here, if that step took, killed and hurt nothing; `forecasts` must
// then be those from before it.
void foresee_all(const Level& level, const State& from, std::optional<Action> taken,
                 ActionForecasts& forecasts);

// Looks for simple inputs, with any move that helps, that end unhurt with a hold or at the goal.
std::optional<Inputs> safe_landing(const Level& level, const State& from);

std::string letters_of(const Inputs& inputs);

}  // namespace roomsmith::platformer
