// Shows by real inputs that a player at rest is not stuck.
//
// They need not get out at once. It is enough that they can finish, die, or do something that
// cannot be undone, such as opening a door or taking a key. There are only so many such things, so
// if that holds wherever they may come to rest, they can get out in the end.
//
// Each search is made with no resources, and with every pickup and mortal monster gone. A player
// who has more can give the same inputs, and either the same happens or something that cannot be
// undone. That does not hold for a resource that some tile gives without end, so of those the
// searching player has what the real one has.
#pragma once

#include <map>
#include <memory>

#include "sim/platformer/proof/reachable_progress.h"

namespace roomsmith::platformer {

// A place where a player may stay for ever: a ledge, a spring, a moving platform, or a teleporter
// that they fall into again and again.
struct RestingPlace {
  int node = no_node;  // in the jump graph of its progress region
  JumpGraph::SurfaceKind footing = JumpGraph::SurfaceKind::ground;
  int platform = on_nothing;
  int clock = 0;  // at which the platform is at the node
};

std::vector<RestingPlace> resting_places_in(const ReachableProgress::ProgressRegion& region);

class EscapeSearch {
 public:
  EscapeSearch(const ProgressRules& rules, RoutePlanner& planner, SearchBudget& budget);

  // The resting places of the region from which no way on was found.
  std::vector<RestingPlace> suspects_in(const ReachableProgress::ProgressRegion& region);

 private:
  // One thing to do under one set of open doors, with what is known of it.
  struct EscapeGoal {
    const JumpGraph* graph;
    ProgressState progress;      // the first that asked; it says which doors are open
    std::optional<Cell> target;  // with none, to finish or die
    State player;
    std::array<std::unique_ptr<SearchHeuristic>, 2> heuristics = {};  // by ReachModel
    std::map<int, bool> is_reached_from = {};                         // by node
    std::map<int, int> searches_made = {};                            // by node
  };

  EscapeGoal& goal_at(const ReachableProgress::ProgressRegion& region, std::optional<Cell> target);
  State bare_player(const ProgressState& progress, std::optional<Cell> target) const;
  const SearchHeuristic& heuristic_of(EscapeGoal& goal, ReachModel reach_model);
  State at_rest(const EscapeGoal& goal, const RestingPlace& rest) const;
  bool has_moved_on(const EscapeGoal& goal, const State& from, const State& state,
                    const StepEvents& events) const;
  bool is_on_cleared_ledge(EscapeGoal& goal, const State& from, const State& state) const;
  bool reaches(EscapeGoal& goal, const RestingPlace& rest, int effort);
  bool can_go_on(const ReachableProgress::ProgressRegion& region, const RestingPlace& rest,
                 int effort);

  const ProgressRules& rules_;
  const Level& level_;
  RoutePlanner& planner_;
  SearchBudget& budget_;
  std::vector<int> mortal_monsters_;
  // By jump graph, target, and what else of a progress state the searches depend on.
  std::map<std::tuple<const JumpGraph*, int, std::vector<int>>, EscapeGoal> goals_;
};

}  // namespace roomsmith::platformer
