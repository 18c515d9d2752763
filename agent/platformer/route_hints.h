#pragma once

#include "agent/persona.h"
#include "agent/platformer/prepared_room.h"
#include "core/grid/cell_set.h"
#include "sim/platformer/routes/forecast.h"

namespace roomsmith::platformer {

enum class HintTarget : uint8_t {
  way_out,  // the goal, or the keys and required tiles that are needed first
  loot,     // an item that has been on the screen
  unvisited,
  monster
};
constexpr int hint_target_count = 4;

// The next jump on the way to a target, or the target itself if it can be walked to.
struct RouteHint {
  int cost = out_of_reach;
  Cell takeoff;
  Cell landing;
  JumpGraph::SurfaceKind footing = JumpGraph::SurfaceKind::none;

  bool exists() const { return cost < out_of_reach; }
};

constexpr float far_progress = 6;
using ProgressByAction = std::array<float, basic_actions.size()>;

// What a side-view player knows: the layout of the ledges, the items that they have seen, and where
// each action would take them.
class RouteHints {
 public:
  void begin(const PreparedPlatformerRoom& prepared, const State& state, const Persona& persona,
             const HintGraphs& graphs);
  // Returns how many tiles nearer to the `way_out` target the step has brought the player.
  float notice(const State& state, const StepEvents& events, Action action);

  const Level& level() const { return prepared_->level; }
  float interest(HintTarget aim) const { return interests_[static_cast<size_t>(aim)]; }
  RouteHint hint(HintTarget aim) const;
  const ActionForecasts& forecasts() const { return forecasts_; }
  int end_node(size_t forecast) const { return end_nodes_[forecast]; }
  // Returns how many tiles nearer to a target each forecast ends.
  ProgressByAction progress(HintTarget aim) const;

  bool is_a_plain_course() const { return prepared_->is_a_plain_course; }
  const JumpGraph& graph() const { return *graph_; }
  // How many tiles nearer to a target this node is than the player's last hold, up to
  // `far_progress` either way.
  float progress_to(HintTarget aim, int node) const;
  bool leads_to(HintTarget aim) const {
    return interest(aim) > 0 && distances(aim).cost(anchor_node()) < out_of_reach;
  }
  bool is_somewhere_new() const { return is_somewhere_new_; }

  bool saw_from_the_start(Cell cell) const {
    return view_from(level(), first_cell_).contains(cell);
  }
  int items_seen() const { return static_cast<int>(std::ranges::count(seen_items_, 1)); }

 private:
  JumpGraphDistances& distances(HintTarget aim) { return distances_[static_cast<size_t>(aim)]; }
  const JumpGraphDistances& distances(HintTarget aim) const {
    return distances_[static_cast<size_t>(aim)];
  }
  int anchor_node() const { return graph_->node_at(anchor_, is_anchor_spent_); }
  void choose_way_out(const State& state);
  void find_end_nodes();
  bool look(const State& state);
  void rethink(const State& state, bool items_changed, bool has_moved_on);

  const PreparedPlatformerRoom* prepared_ = nullptr;
  const HintGraphs* graphs_ = nullptr;
  const JumpGraph* graph_ = nullptr;
  std::array<float, hint_target_count> interests_{};
  std::array<JumpGraphDistances, hint_target_count> distances_;
  ActionForecasts forecasts_;
  std::array<int, basic_actions.size()> end_nodes_{};  // where each forecast ends in the graph
  std::vector<uint8_t> seen_items_;
  CellSet wanted_items_;
  CellSet visited_;
  Cell first_cell_;
  Cell anchor_;  // the last cell that the player stood on, held or was launched from
  bool is_anchor_spent_ = false;
  bool is_somewhere_new_ = false;
};

}  // namespace roomsmith::platformer
