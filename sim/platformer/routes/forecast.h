#pragma once

#include <optional>
#include <vector>

#include "sim/platformer/platformer.h"

namespace roomsmith::platformer {

using Inputs = std::vector<Action>;

// Where holding one action leads: through the flight that it starts or is in, or else for a few
// strides, and then to a halt.
struct ActionForecast {
  State end;
  int steps = 0;
  int items = 0;
  int kills = 0;
  bool is_hurt = false;  // or dead
};

void foresee(const Level& level, const State& from, Action action, ActionForecast& forecast,
             Inputs* taken = nullptr);

// Simple inputs, with a double jump where that helps, that end unhurt on the ground or at the goal.
std::optional<Inputs> safe_landing(const Level& level, const State& from);

std::string letters_of(const Inputs& inputs);

}  // namespace roomsmith::platformer
