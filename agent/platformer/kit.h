#pragma once

#include "agent/platformer/planner.h"
#include "agent/platformer/senses.h"
#include "agent/platformer/weighing.h"

namespace roomsmith::platformer {

// What an arena needs of a game.
struct Kit {
  using Rules = Platformer;
  using Scene = platformer::Scene;
  using Senses = platformer::Senses;
  using Planner = platformer::Planner;
  static constexpr auto weigh = weigh_options;
  static constexpr Action no_input = platformer::no_input;
  // Little more than standing for ever, or nobody would dare a first jump.
  static constexpr float death_price = 6;
};

}  // namespace roomsmith::platformer
