#pragma once

#include "agent/persona.h"
#include "agent/platformer/prepared_room.h"
#include "core/grid/cell_set.h"
#include "sim/platformer/routes/search.h"

namespace roomsmith::platformer {

// Plays by search, over what has been on the screen alone. It takes what its persona wants, and
// heads for the unseen until it sees a way to the goal. What it cannot reach, it gives up.
//
// When the game leaves its plan, it tries small corrections. Failing those it thinks for a while,
// and until the new plan comes it keeps moving by reflex.
class Planner {
 public:
  void begin();
  AdvisedActions advise(const PlatformerRoom& prepared, const State& state, const Persona& persona,
                        const CellSet& visited, int steps_left,
                        const EnvironmentSettings& settings);
  void notice(Action /*taken*/) {}

 private:
  bool correct(const Level& level, const State& state);
  Action reflex(const PlatformerRoom& prepared, const State& state) const;
  void make_plan(const Level& level, const State& state, const Persona& persona,
                 const CellSet& visited, bool has_time, int64_t states);
  // These return whether they made a plan.
  bool take(const JumpGraph& graph, const State& state, const NodeTest& is_wanted, int64_t states);
  bool go(const JumpGraph& graph, const State& state, const NodeTest& is_wanted, int64_t states);
  bool dally(const JumpGraph& graph, const State& state, const Persona& persona,
             const CellSet& visited, int64_t states);
  bool scout(const JumpGraph& graph, const State& state, int64_t states);
  // Gives up the targets when there is a way on the jump graph and the search finds none.
  bool try_for(const JumpGraph& graph, const State& state, const NodeTest& is_target,
               const StateTest& is_there, int64_t states);

  Mask seen_;
  Mask given_up_;
  Inputs plan_;  // the next action last
  State expected_;
  State plan_end_;
  Action last_action_ = no_input;
  int thinking_ = 0;
};

}  // namespace roomsmith::platformer
