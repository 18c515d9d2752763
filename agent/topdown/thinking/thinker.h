// Where route hints cannot see the way, a player thinks: they search the room's states within a
// budget, in the order that a trained network suggests. The plan that comes of it is offered to the
// player as one more route hint.
#pragma once

#include "agent/topdown/hints/route_hints.h"
#include "agent/topdown/thinking/plan_library.h"
#include "sim/topdown/combat_state.h"

namespace roomsmith::topdown {

struct PlannedStep {
  RouteHint hint = {};
  bool fights = false;    // the plan goes on once the enemies in reach are defeated
  bool restarts = false;  // there is no way to finish from here
};

class Thinker {
 public:
  // `most_effort` limits each search. With no library, the player does not think.
  void begin(std::shared_ptr<PlanLibrary> library, int64_t most_effort);
  bool can_think() const { return library_ != nullptr; }

  // Call this after each step, before the next two.
  void notice(const CombatState& world, const StepEvents& events);
  PlannedStep way_out();
  // Leads to an item that passes the test, if the room can still be finished from there.
  RouteHint way_to_loot(const std::function<bool(Cell)>& wants_item_at);

 private:
  void locate();
  bool is_following(const Plan* plan) const;
  const Plan* pay_for(const Plan& plan);
  PlannedStep follow(const Plan& plan);
  PlannedStep give_up();
  RouteHint walk_to(CellIndex spot);

  std::shared_ptr<PlanLibrary> library_;
  int64_t most_effort_ = 0;
  int64_t effort_left_ = 0;  // in this episode
  int64_t effort_kept_ = 0;  // for the way out, whatever loot there is
  const CombatState* world_ = nullptr;
  SearchState state_;
  std::optional<StateNumber> here_;  // worked out when it is first needed after a step
  const Plan* way_out_ = nullptr;
  const Plan* way_back_ = nullptr;  // to the entrance
  const Plan* way_to_loot_ = nullptr;
  CellIndex loot_ = nowhere;
  std::vector<CellIndex> given_up_loot_;
};

}  // namespace roomsmith::topdown
