#pragma once

#include <vector>

#include "core/platformer/physics.h"

namespace roomsmith::platformer {

// An upper bound on how far a jump can carry the player sideways when nothing is in the way.
class JumpEnvelope {
 public:
  // Covers a jump that starts upward at `launch_speed`, with any coyote time, double jump and dash
  // used at their best, and falls to `depth` tiles below its start.
  JumpEnvelope(const Physics& physics, int launch_speed, int depth);

  // Returns the widest gap, in fixed point, that can be crossed to land this high above the
  // takeoff. It is negative if the feet never get that high.
  int gap(int height) const;

 private:
  // The flights that use the dash in one way, or not at all.
  struct Flights {
    std::vector<int> ceiling;  // the highest that the feet can be, at each step or any later
    Cell dash;                 // what the dash adds, sideways and upward
  };

  const Physics* physics_;
  std::vector<Flights> flights_;
};

}  // namespace roomsmith::platformer
