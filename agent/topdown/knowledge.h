// What a top-down player knows: what they have seen, and where the doors are. A flawless player
// would take everything in every room, and so tell no room from another. Unseen tiles count as
// open until they are seen.
#pragma once

#include <array>

#include "agent/topdown/lead.h"
#include "agent/topdown/scene.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

enum class Aim : uint8_t {
  way_out,       // an exit; while the doors are shut, what will open them
  shortcut,      // the same, over hazards
  loot,          // a seen item in free reach
  guarded_loot,  // the first gate on the cheapest way to any other seen item
  remedy,        // what restores the vital resource that is lowest
  unvisited,
  unseen,
};

constexpr int aim_count = 7;

struct Bearings {
  std::array<Hint, aim_count> hints;
  int gates_to_way_out = 0;  // prices or hazards that cannot be avoided
  int gates_to_loot = 0;
  bool loot_gate_hurts = false;
  bool searching = false;  // the doors are shut, and nothing that opens them is in sight

  Hint& operator[](Aim aim) { return hints[static_cast<size_t>(aim)]; }
  const Hint& operator[](Aim aim) const { return hints[static_cast<size_t>(aim)]; }
};

class Knowledge {
 public:
  void begin(Scene& scene, const State& state);
  // After each step.
  void notice(const State& state, const Events& events);

  const Scene& scene() const { return *scene_; }
  bool has_seen(Cell cell) const { return seen_.has(cell); }
  const Bearings& bearings(const State& state, const CellSet& visited);

 private:
  void rethink(const State& state);
  void mark_passable(const State& state);
  void choose_way_out(const State& state);
  void choose_loot();
  void choose_remedy(const State& state);
  bool touches_region(const CellSet& cells) const;
  // Replaces targets that are out of free reach by the first gates on the way that has the fewest.
  // Returns how many that way has, or 0 and no targets if there is none.
  int aim_at_gates(CellSet& targets);
  CellSet& targets(Aim aim) { return targets_[static_cast<size_t>(aim)]; }

  Scene* scene_ = nullptr;
  int here_ = 0;
  bool stale_ = true;
  bool on_obstacle_ = false;
  CellSet seen_;
  CellSet live_;  // not used up
  CellSet exits_;
  CellSet open_;      // free to cross, as far as is known
  CellSet gates_;     // seen prices that can be paid, and hazards that can be survived
  CellSet hazards_;   // those of them that only hurt
  CellSet bold_;      // open, or such a hazard
  CellSet region_;    // what is open and joined to the player
  CellSet lookouts_;  // cells before a gate with something unseen behind it
  std::array<CellSet, 2> scratch_;
  std::array<CellSet, aim_count> targets_;
  std::array<Lead, aim_count> leads_;
  Bearings bearings_;
};

// The vital resource that is nearest to empty, as a share of its cap; -1 if all are full.
int neediest_resource(const Level& level, const State& state);
bool would_kill(const Level& level, const State& state, const Behavior& tile);

}  // namespace roomsmith::topdown
