// Shows, by finding real inputs, that a player at rest is not stuck.
//
// The player need not reach the goal at once. It is enough that they can finish, die, or do
// something irreversible, such as opening a door or taking a key. There are finitely many
// irreversible actions, so if this holds at every resting place, the player can always end the
// episode.
//
// Each search starts with no spare resources, and with every pickup and killable monster removed. A
// player who has more can give the same inputs, and either gets the same result or does something
// irreversible on the way. This argument fails for a resource that some tile gives without limit,
// so the search starts with the player's real amount of those.
//
// Every brick is broken too, except the one that the player rests on. The inputs may meet the place
// of a brick only from below, where a whole one would break, which is irreversible.
#pragma once

#include <map>
#include <memory>

#include "sim/platformer/proof/reachable_progress.h"

namespace roomsmith::platformer {

// A place where a player may stay for ever: a ledge, a ladder, a spring, a moving platform, or a
// teleporter that they fall into again and again.
struct PossibleTrapSpot {
  int node = no_node;  // in the jump graph of its progress region
  JumpGraph::SurfaceKind footing = JumpGraph::SurfaceKind::ground;
  int platform = on_nothing;
  int clock = 0;  // the time at which the platform is at the node
};

std::vector<PossibleTrapSpot> resting_places_in(const ReachableProgress::ProgressRegion& region);

class TrapEscapeSearch {
 public:
  TrapEscapeSearch(const ProgressRules& rules, int entry_door, RoutePlanner& planner,
                   SearchBudget& budget);

  // Returns the region's resting places from which the search found no escape.
  std::vector<PossibleTrapSpot> suspects_in(const ReachableProgress::ProgressRegion& region);

 private:
  // One search target under one set of open doors, with the results that are cached for it.
  struct EscapeGoal {
    const JumpGraph* graph;
    ProgressState progress;      // the first state to need this goal; it says which doors are open
    std::optional<Cell> target;  // without one, the goal is to finish or die
    State player;
    std::array<std::unique_ptr<SearchHeuristic>, 2> heuristics = {};  // by JumpReachAssumption
    std::map<int, bool> is_reached_from = {};                         // by node
    std::map<int, int> searches_made = {};                            // by node
  };

  EscapeGoal& goal_at(const ReachableProgress::ProgressRegion& region, std::optional<Cell> target);
  State bare_player(const ProgressState& progress, std::optional<Cell> target) const;
  const SearchHeuristic& heuristic_of(EscapeGoal& goal, JumpReachAssumption reach_model);
  State at_rest(const EscapeGoal& goal, const PossibleTrapSpot& rest) const;
  bool has_moved_on(const EscapeGoal& goal, const State& from, const State& state,
                    const StepEvents& events) const;
  bool is_on_cleared_ledge(EscapeGoal& goal, const State& from, const State& state) const;
  bool reaches(EscapeGoal& goal, const PossibleTrapSpot& rest, int effort);
  bool can_go_on(const ReachableProgress::ProgressRegion& region, const PossibleTrapSpot& rest,
                 int effort);

  const ProgressRules& rules_;
  const Level& level_;
  int entry_door_;
  RoutePlanner& planner_;
  SearchBudget& budget_;
  std::vector<int> mortal_monsters_;
  // The key is the jump graph, the target, and the other parts of a ProgressState that the searches
  // depend on.
  std::map<std::tuple<const JumpGraph*, int, std::vector<int>>, EscapeGoal> goals_;
};

}  // namespace roomsmith::platformer
