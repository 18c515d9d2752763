#pragma once

#include "agent/topdown/planner.h"
#include "agent/topdown/senses.h"
#include "agent/topdown/weighing.h"
#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {

// What an arena needs of a game.
struct Kit {
  using Rules = TopDown;
  using Scene = topdown::Scene;
  using Senses = topdown::Senses;
  using Planner = topdown::Planner;
  static constexpr auto weigh = weigh_options;
  static constexpr Action no_input{wait_move};
  // Worse than walking forever, or death would be a way out.
  static constexpr float death_price = 14;
};

}  // namespace roomsmith::topdown
