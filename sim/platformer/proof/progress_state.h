// The part of a player's state that decides where they can go: the resources that doors charge, and
// which doors, teleporters and pickups are used up.
//
// Pickups of one kind in one part of the level are only counted, not tracked one by one; otherwise
// twenty keys would make a million progress states. The doors of locked dead ends are counted in
// the same way.
#pragma once

#include <vector>

#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {

struct ProgressState {
  // Resources that do not decide where the player can go are kept at their cap.
  ResourceAmounts amounts{};
  UsedUpTiles used;  // taking n pickups of a group marks its first n
  int required_left = 0;

  friend bool operator==(const ProgressState&, const ProgressState&) = default;
};

struct ProgressStateHash {
  size_t operator()(const ProgressState& progress) const;
};

class ProgressRules {
 public:
  ProgressRules(const Level& level, RoutePlanner& planner);

  const Level& level() const { return level_; }
  bool decides(int resource) const { return decides_[resource]; }
  // Whether some tile gives the resource without limit.
  bool is_renewed(int resource) const { return is_renewed_[resource]; }
  // Whether a player could gain and lose a deciding resource again and again without limit.
  bool has_a_cycle() const { return has_a_cycle_; }

  // Whether a tile or a monster's attack with these effects can change a progress state.
  bool changes_progress(const TileBehavior& effects) const;
  // The tiles that can change a progress state, with one cell for each door. Tiles that are only
  // counted share a group.
  const std::vector<std::vector<Cell>>& groups() const { return groups_; }
  int taken_of(const std::vector<Cell>& group, const ProgressState& progress) const;

  ProgressState progress_of(const State& state) const;
  // Returns the state after a tile's effects on the player's resources, or nothing if the player
  // cannot pay for them or survive them.
  std::optional<ProgressState> after(ProgressState progress, const TileBehavior& effects) const;
  const LockedDeadEnds& dead_ends() const { return *dead_ends_; }
  // Returns the settings for a progress state's jump graph. Once one locked dead end of a group is
  // open, any of them may be the open one.
  JumpGraphSettings graph_for(const ProgressState& progress, JumpReachAssumption reach_model,
                              std::vector<int> dead) const;

 private:
  void find_deciding_resources();
  bool find_a_cycle() const;
  void group_tiles(RoutePlanner& planner);
  void fill_the_rest(ResourceAmounts& amounts) const;

  const Level& level_;
  std::vector<TileBehavior> present_;  // one for each kind of tile in the level
  std::array<bool, limits::max_resources> decides_{};
  std::array<bool, limits::max_resources> is_renewed_{};
  bool has_a_cycle_ = false;
  std::optional<LockedDeadEnds> dead_ends_;
  std::vector<std::vector<Cell>> groups_;
};

}  // namespace roomsmith::platformer
