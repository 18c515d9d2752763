#pragma once

#include "agent/topdown/planner_search.h"
#include "agent/topdown/prepared_room.h"

namespace roomsmith::topdown {

// The best case: it sees the whole room and knows every random roll. It tours what the persona
// wants, cheapest first, and leaves at the point of the tour that gives the most return.
class Planner {
 public:
  void begin() {
    plan_.clear();
    has_given_up_ = false;
  }

  AdvisedActions advise(const TopDownRoom& prepared, const CombatState& world,
                        const Persona& persona, const CellSet& visited, int steps_left,
                        const EnvironmentSettings& settings);
  void notice(Action taken);

 private:
  std::vector<uint8_t> plan_;  // the next move last
  bool has_given_up_ = false;
};

}  // namespace roomsmith::topdown
