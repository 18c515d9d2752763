#pragma once

#include "agent/topdown/planner_search.h"
#include "agent/topdown/prepared_room.h"

namespace roomsmith::topdown {

// A best-case player that sees the whole room and knows every random roll. It plans a tour of what
// the persona wants, cheapest first, and heads for the exit at the point in the tour that gives the
// highest return.
class Planner {
 public:
  void begin() {
    plan_.clear();
    has_given_up_ = false;
  }

  AdvisedActions advise(const PreparedTopDownRoom& prepared, const CombatState& world,
                        const Persona& persona, const CellSet& visited, int steps_left,
                        const EnvironmentSettings& settings);
  void notice(Action taken);

 private:
  std::vector<uint8_t> plan_;  // in reverse order: the next move is last
  bool has_given_up_ = false;
};

}  // namespace roomsmith::topdown
