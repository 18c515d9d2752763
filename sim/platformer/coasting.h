// The steps in which nothing happens: a flight through open air, or a run over plain ground.
#pragma once

#include <algorithm>

#include "sim/platformer/moves.h"

namespace roomsmith::platformer {

// Whether there is nothing but air in all that a step sweeps, down to the cell that holds `after`.
inline bool sweeps_only_air(const Level& level, Cell before, Cell after) {
  const Physics& physics = level.physics;
  return level.is_all_air(
      {cell_at(std::min(before.x, after.x)),
       cell_at(std::min(before.y, after.y) - std::max(physics.height, tile / 2))},
      {cell_at(std::max(before.x, after.x) + physics.width - 1),
       cell_at(std::max(before.y, after.y))});
}

// Takes as many such steps as come next, faster than `step` would, and returns their number. The
// player stays in the air or on the ground.
int coast(const Level& level, State& state, Action action, int most_steps);

}  // namespace roomsmith::platformer
