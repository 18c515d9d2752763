// What a player holds, as far as it decides where they can go: the resources that doors ask for,
// and which doors, teleporters and pickups are used up.
//
// Pickups of one kind in one part of the level are counted and not told apart, or twenty keys
// would make a million progress states. So are the doors of locked dead ends.
#pragma once

#include <vector>

#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {

struct ProgressState {
  ResourceAmounts amounts{};  // full in each resource that decides nothing
  UsedTiles used;             // of a group of pickups, as many from its start as were taken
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
  // Whether some tile gives the resource without end.
  bool is_renewed(int resource) const { return is_renewed_[resource]; }
  // Whether a player could both gain and lose something that decides, round and round for ever.
  bool has_a_cycle() const;

  // Whether the tile, or a bite with these effects, can change a progress state.
  bool changes_progress(const TileBehavior& effects) const;
  // The tiles that can, with one cell for a door. Those that are only counted are in one group.
  const std::vector<std::vector<Cell>>& groups() const { return groups_; }
  int taken_of(const std::vector<Cell>& group, const ProgressState& progress) const;

  ProgressState progress_of(const State& state) const;
  // After a tile's effects on the player's resources. Nothing if they cannot be paid for or
  // survived.
  std::optional<ProgressState> after(ProgressState progress, const TileBehavior& effects) const;
  const LockedDeadEnds& dead_ends() const { return *dead_ends_; }
  // For the jump graph of a progress state. Once a locked dead end is open, any of its group may
  // be.
  JumpGraphSettings graph_for(const ProgressState& progress, ReachModel reach_model,
                              std::vector<int> dead) const;

 private:
  void find_deciding_resources();
  void group_tiles(RoutePlanner& planner);
  void fill_the_rest(ResourceAmounts& amounts) const;

  const Level& level_;
  std::vector<TileBehavior> present_;  // of each kind of tile in the level
  std::array<bool, limits::max_resources> decides_{};
  std::array<bool, limits::max_resources> is_renewed_{};
  std::optional<LockedDeadEnds> dead_ends_;
  std::vector<std::vector<Cell>> groups_;
};

}  // namespace roomsmith::platformer
