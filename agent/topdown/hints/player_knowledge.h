// What a top-down player knows: what they have seen, and where the doors are. Knowledge is limited
// because a flawless player would take everything in every room, so all rooms would score alike.
// Unseen tiles count as open until they are seen, and an enemy that never moves counts as a hazard.
//
// Among mechanics, the hints lead only over moves that change nothing and that can be taken back or
// lead out. Any other move takes thought, which is the Thinker's job.
#pragma once

#include "agent/topdown/hints/bit_floods.h"
#include "agent/topdown/hints/enemy_sightings.h"
#include "agent/topdown/hints/floorplan_bits.h"
#include "agent/topdown/hints/graph_floods.h"
#include "sim/topdown/rules.h"

namespace roomsmith::topdown {

// `Floods` is GraphFloods, or BitFloods, which gives the same answers faster if moves are
// reversible.
template <class Floods>
class PlayerKnowledge {
 public:
  using Set = typename Floods::Set;

  void begin(const CombatLevel& level, FloorplanBits<Set>& plan, const CombatState& world,
             const HintTargetWeights& interests);
  // Call this after each step.
  void notice(const CombatState& world, const StepEvents& events);
  const RouteHints& route_hints(const CombatState& world);

  // These three refer to the last call of `route_hints`.
  bool sees_a_free_way() const { return sees_a_free_way_; }
  // Whether the player stands where each step off the tile may matter, as on a crumbling bridge.
  bool must_plan_next_step() const { return must_plan_next_step_; }
  // Whether the player has seen an item here that is not free to walk to.
  bool wants_item_at(Cell cell) const {
    return plan_->items.has(cell) && live_.has(cell) && seen_.has(cell) && !region_.has(cell);
  }
  // Leads to where an enemy that must be defeated can be hit, and includes the shots that would
  // hit.
  RouteHint hint_to_foes(const CombatState& world);

  bool has_seen(Cell cell) const { return seen_.has(cell); }
  bool saw_from_the_start(Cell cell) const { return first_view_.has(cell); }
  // A bit for each Side.
  unsigned moves_onto_visited() const { return visited_.moves_onto(here_); }
  int items_seen() const;
  const EnemySightings& sightings() const { return sightings_; }

 private:
  void rethink(const CombatState& world);
  void mark_passable(const CombatState& world);
  void notice_changes(const CombatState& world, const StepEvents& events);
  void mark_mechanics(const CombatState& world);
  void keep_to_safe_cells(const CombatState& world);
  void add_open_exits(const CombatState& world, Set& cells) const;
  void add_places_to_attack(const CombatState& world, const Enemy& enemy);
  void choose_building(const CombatState& world);
  void choose_way_out(const CombatState& world);
  void choose_loot(const CombatState& world);
  void choose_remedy(const CombatState& world, HintTarget aim);
  // Replaces targets that are not free to reach with the first gates on the path that crosses the
  // fewest gates. Returns how many gates that path has. If there is no path, it clears the targets
  // and returns 0.
  int aim_at_gates();
  void route_to_targets(HintTarget aim) { floods_.aim(static_cast<size_t>(aim), targets_, open_); }
  bool wants(HintTarget aim) const { return (wanted_ >> static_cast<int>(aim) & 1) != 0; }

  const CombatLevel* level_ = nullptr;
  FloorplanBits<Set>* plan_ = nullptr;
  unsigned wanted_ = 0;
  NeighborBitPositions here_;
  int living_enemies_ = 0;
  bool stale_ = true;
  bool on_obstacle_ = false;
  bool sees_a_free_way_ = false;
  bool must_plan_next_step_ = false;
  bool on_mechanic_ = false;
  RouteHints route_hints_;
  EnemySightings sightings_;
  Set seen_;
  Set charted_;  // where the terrain is known without having been seen
  Set first_view_;
  Set visited_;
  Set live_;  // not used up
  Set exits_;
  Set open_;      // free to cross, as far as is known
  Set gates_;     // seen tiles with an affordable price or a survivable hazard
  Set hazards_;   // the gates that hurt and have no price
  Set region_;    // the open cells that the player can walk to
  Set lookouts_;  // cells in front of a gate that has unseen cells behind it
  Set targets_;
  std::array<Set, 2> scratch_;
  Floods floods_;
};

extern template class PlayerKnowledge<BitFloods<CellSet>>;
extern template class PlayerKnowledge<BitFloods<SmallCellSet>>;
extern template class PlayerKnowledge<GraphFloods>;

// Returns the vital resource that is lowest as a share of its cap, or -1 if all are full. It
// considers either the resources that drain or those that do not, as `draining` says.
int neediest_resource(const Level& level, const State& state, bool draining);

}  // namespace roomsmith::topdown
