// What a player holds, as far as it decides where they can go: the resources that doors ask for,
// and which doors, teleporters and pickups are used up.
//
// Pickups of one kind in one part of the level are counted and not told apart, or twenty keys
// would make a million holdings. So are the doors of closets.
#pragma once

#include <vector>

#include "sim/platformer/navigator.h"

namespace roomsmith::platformer {

struct Holding {
  Pockets pockets{};  // full in each resource that decides nothing
  UsedTiles used;     // of a group of pickups, as many from its start as were taken
  int required_left = 0;

  friend bool operator==(const Holding&, const Holding&) = default;
};

struct HoldingHash {
  size_t operator()(const Holding& holding) const;
};

class HoldingRules {
 public:
  HoldingRules(const Level& level, Navigator& navigator);

  const Level& level() const { return level_; }
  bool decides(int resource) const { return decides_[resource]; }
  // Whether some tile gives the resource without end.
  bool is_renewed(int resource) const { return is_renewed_[resource]; }
  // Whether a player could both gain and lose something that decides, round and round for ever.
  bool has_a_cycle() const;

  // Whether the tile, or a bite with these effects, can change a holding.
  bool changes_holdings(const Behavior& effects) const;
  // The tiles that can, with one cell for a door. Those that are only counted are in one group.
  const std::vector<std::vector<Cell>>& groups() const { return groups_; }
  int taken_of(const std::vector<Cell>& group, const Holding& holding) const;

  Holding holding_of(const State& state) const;
  // After a tile's effects on the pockets. Nothing if they cannot be paid for or survived.
  std::optional<Holding> after(Holding holding, const Behavior& effects) const;
  const Closets& closets() const { return *closets_; }
  // For the chart of a holding. Once a closet is open, any of its group may be.
  ChartSettings chart_for(const Holding& holding, Rigor rigor, std::vector<int> dead) const;

 private:
  void find_deciding_resources();
  void group_tiles(Navigator& navigator);
  void fill_the_rest(Pockets& pockets) const;

  const Level& level_;
  std::vector<Behavior> present_;  // of each kind of tile in the level
  std::array<bool, limits::max_resources> decides_{};
  std::array<bool, limits::max_resources> is_renewed_{};
  std::optional<Closets> closets_;
  std::vector<std::vector<Cell>> groups_;
};

}  // namespace roomsmith::platformer
