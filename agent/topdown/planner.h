#pragma once

#include "agent/topdown/scene.h"
#include "sim/topdown/foresight.h"

namespace roomsmith::topdown {

// The best case: it sees the whole room and knows every die. It tours what the persona wants,
// cheapest first, and leaves at the point of the tour that gives the most return.
class Planner {
 public:
  void begin() {
    plan_.clear();
    has_given_up_ = false;
  }

  Advice advise(const Scene& scene, const World& world, const Persona& persona,
                const CellSet& visited, int steps_left, const ArenaSettings& settings);
  void notice(Action taken);

 private:
  std::vector<uint8_t> plan_;  // the next move last
  bool has_given_up_ = false;
};

}  // namespace roomsmith::topdown
