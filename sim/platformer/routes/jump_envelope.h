#pragma once

#include <vector>

#include "core/platformer/physics.h"

namespace roomsmith::platformer {

// How far sideways a flight can carry, if nothing is in the way. No flight goes farther.
class JumpEnvelope {
 public:
  // For one that sets off upward at this speed, with any double jump at the best moment, down to
  // `depth` tiles below.
  JumpEnvelope(const Physics& physics, int launch_speed, int depth);

  // The widest gap, in fixed point, that can be crossed with the feet this high above where they
  // set off; negative when they never get that high.
  int gap(int height) const;

 private:
  const Physics* physics_;
  std::vector<int> ceiling_;  // the highest that the feet can be, at each step or any later
};

}  // namespace roomsmith::platformer
