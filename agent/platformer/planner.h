#pragma once

#include "agent/persona.h"
#include "agent/platformer/prepared_room.h"
#include "core/grid/cell_set.h"
#include "sim/platformer/routes/search.h"

namespace roomsmith::platformer {

// Plays by searching, using only what has been on the screen. It collects what its persona wants,
// and explores unseen areas until it sees a route to the goal. It gives up on targets that it
// cannot reach.
//
// When the game diverges from the plan, it tries small corrections. If those fail, it replans after
// a delay, and moves by simple reflexes until then.
class Planner {
 public:
  void begin();
  AdvisedActions advise(const PreparedPlatformerRoom& prepared, const State& state,
                        const Persona& persona, const CellSet& visited, int steps_left,
                        const EnvironmentSettings& settings);
  void notice(Action /*taken*/) {}

 private:
  bool correct(const Level& level, const State& state);
  Action reflex(const PreparedPlatformerRoom& prepared, const State& state) const;
  void make_plan(const Level& level, const State& state, const Persona& persona,
                 const CellSet& visited, bool has_time, int64_t states);
  // These return whether they made a plan.
  bool take(const JumpGraph& graph, const State& state, const JumpNodePredicate& is_wanted,
            int64_t states);
  bool go(const JumpGraph& graph, const State& state, const JumpNodePredicate& is_wanted,
          int64_t states);
  bool pursue_persona_goals(const JumpGraph& graph, const State& state, const Persona& persona,
                            const CellSet& visited, int64_t states);
  bool scout(const JumpGraph& graph, const State& state, int64_t states);
  // If the jump graph has a route but the search finds none, this gives up on the targets.
  bool try_for(const JumpGraph& graph, const State& state, const JumpNodePredicate& is_target,
               const StatePredicate& is_there, int64_t states);

  Mask seen_;
  Mask given_up_;
  Inputs plan_;  // in reverse order: the next action is last
  State expected_;
  State plan_end_;
  Action last_action_ = no_input;
  int thinking_ = 0;
};

}  // namespace roomsmith::platformer
