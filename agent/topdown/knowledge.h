// What a top-down player knows: what they have seen, and where the doors are. A flawless player
// would take everything in every room, and so tell no room from another. Unseen tiles count as
// open until they are seen, and an enemy that never moves counts as a hazard.
#pragma once

#include "agent/topdown/floorplan.h"
#include "agent/topdown/lead.h"
#include "agent/topdown/sightings.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

// Built for CellSet, and for SmallCellSet, which gives the same answers sooner.
template <class Set>
class Knowledge {
 public:
  void begin(const Field& field, Floorplan<Set>& plan, const World& world,
             const Interests& interests);
  // After each step.
  void notice(const World& world, const Events& events);
  const Bearings& bearings(const World& world);

  bool has_seen(Cell cell) const { return seen_.has(cell); }
  bool saw_from_the_start(Cell cell) const { return first_view_.has(cell); }
  // A bit for each Side.
  unsigned moves_onto_visited() const { return visited_.moves_onto(here_); }
  int items_seen() const;
  const Sightings& sightings() const { return sightings_; }

 private:
  void rethink(const World& world);
  void mark_passable(const World& world);
  void choose_way_out(const World& world);
  void choose_loot(const World& world);
  void choose_remedy(const World& world, Aim aim);
  // Replaces targets that are out of free reach by the first gates on the way that has the fewest.
  // Returns how many that way has, or 0 and no targets if there is none.
  int aim_at_gates();
  void lead_to_targets(Aim aim) { leads_[static_cast<size_t>(aim)].aim(targets_, open_); }
  bool wants(Aim aim) const { return (wanted_ >> static_cast<int>(aim) & 1) != 0; }

  const Field* field_ = nullptr;
  Floorplan<Set>* plan_ = nullptr;
  unsigned wanted_ = 0;
  Vicinity here_;
  int living_enemies_ = 0;
  bool stale_ = true;
  bool on_obstacle_ = false;
  Bearings bearings_;
  Sightings sightings_;
  Set seen_;
  Set first_view_;
  Set visited_;
  Set live_;  // not used up
  Set exits_;
  Set open_;      // free to cross, as far as is known
  Set gates_;     // seen prices that can be paid, and hazards that can be survived
  Set hazards_;   // those of them that only hurt
  Set region_;    // what is open and joined to the player
  Set lookouts_;  // cells before a gate with something unseen behind it
  Set targets_;
  std::array<Set, 2> scratch_;
  std::array<Lead<Set>, aim_count> leads_;
};

extern template class Knowledge<CellSet>;
extern template class Knowledge<SmallCellSet>;

// Of the vital resources that drain, or of those that do not, the one that is nearest to empty as
// a share of its cap; -1 if all are full.
int neediest_resource(const Level& level, const State& state, bool draining);

}  // namespace roomsmith::topdown
