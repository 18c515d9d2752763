#pragma once

#include <span>
#include <vector>

#include "sim/platformer/routes/locked_dead_ends.h"

// A level as a graph. The nodes are the cells that a player can jump from or would want to touch,
// and the edges are the walks and jumps between them. It uses the range of a jump and ignores
// timing.
namespace roomsmith::platformer {

enum class JumpReachAssumption : uint8_t {
  // Only jumps that rise once and fall once, well within the player's range. It may both miss real
  // jumps and include impossible ones.
  likely,
  // Everything that a jump could touch. What is unreachable in this model is really unreachable.
  possible,
  // What the maneuvers reach when they are played by the game's own rules, with nothing moving. It
  // takes longer to find. In a level with moves it stands in for `likely`.
  played
};

struct JumpGraphSettings {
  JumpReachAssumption reach_model = JumpReachAssumption::likely;
  std::vector<int> shut = {};   // the slots of the doors that cannot be passed
  const Mask* known = nullptr;  // if set, cells outside it count as blocked
  // Set this for a graph that tracks what the player holds. Doors are then exactly as `shut` says,
  // except that an open locked dead end may also be shut. A teleporter with other effects gets no
  // edge to its exit, and doors and monsters get nodes so that they can be touched.
  const LockedDeadEnds* dead_ends = nullptr;
  std::vector<int> dead = {};  // the slots of the monsters to leave out

  bool follows_progress() const { return dead_ends != nullptr; }
};

// A teleporter that does more than send the player on.
inline bool is_special_teleporter(const TileBehavior& effects) {
  return effects.teleports && (effects.used_up || effects.priced || effects.gains || effects.hurts);
}

// Whether the player has used the dash or the double jump in this flight.
inline bool is_spent(const Physics& physics, const State& state) {
  return state.can_dash != (physics.dash_speed > 0) ||
         state.can_air_jump != (physics.air_jump_speed > 0);
}

// Whether a player in this cell might jump off a wall.
inline bool is_beside_a_wall(const Level& level, Cell cell) {
  return level.physics.wall_jump_speed > 0 &&
         ((level.traits_at(cell.x - 1, cell.y) | level.traits_at(cell.x + 1, cell.y)) & blocks) !=
             0;
}

constexpr int no_node = -1;
// Costs are in sixteenths of a tile.
constexpr int cost_a_tile = 16;
constexpr int out_of_reach = 1 << 24;

class JumpGraph {
 public:
  // From `teleporter` on, each cell is a ledge of its own.
  enum class SurfaceKind : uint8_t {
    none,
    ground,
    track,
    spring,
    monster,
    teleporter,
    ladder,
    wall
  };

  struct Node {
    Cell cell;
    SurfaceKind footing = SurfaceKind::none;
    int ledge = no_node;  // the first node of its row of cells with the same footing
    bool is_deadly = false;
    Cell way_in = {};  // the cell itself, or the teleporter that leads to it
    // A wall gives no dash and no double jump back, so a played graph has a second node for a
    // player who has used one of them.
    int spent_twin = no_node;
  };

  struct Edge {
    int from = 0;
    int to = 0;
    int cost = 0;  // negative if the cell can be touched but not landed on
  };

  JumpGraph(const Level& level, const JumpGraphSettings& settings);

  const Level& level() const { return level_; }
  const std::vector<Node>& nodes() const { return nodes_; }
  int node_at(Cell cell) const { return node_of_.at_or(cell, no_node); }
  // The same, for a player who may have used the dash or the double jump.
  int node_at(Cell cell, bool has_spent) const {
    const int node = node_at(cell);
    return has_spent && node != no_node && nodes_[node].spent_twin != no_node
               ? nodes_[node].spent_twin
               : node;
  }
  // Returns the node that the player stands on, or whose ladder or wall they hold, or `no_node`.
  int node_under(const State& state) const;
  bool is_open(Cell cell) const { return open_.at_or(cell, 0) != 0; }
  const Mask& open_cells() const { return open_; }
  std::span<const Edge> hops_to(int node) const {
    return std::span(hops_).subspan(first_hop_[node], first_hop_[node + 1] - first_hop_[node]);
  }
  size_t hop_count() const { return hops_.size(); }
  // `reached_from` gives each node 0 if it is unreached, 1 if it can only be touched, or
  // `stood_on`.
  static constexpr uint8_t stood_on = 2;
  std::vector<uint8_t> reached_from(std::span<const Cell> cells) const;
  std::vector<uint8_t> reached_from(Cell cell) const { return reached_from({&cell, 1}); }
  bool is_among(const std::vector<uint8_t>& reached, Cell cell) const {
    return node_at(cell) != no_node && reached[node_at(cell)] != 0;
  }

 private:
  void add_node(Cell cell, SurfaceKind footing, const LockedDeadEnds* dead_ends);
  void add_nodes(const JumpGraphSettings& settings);
  SurfaceKind footing_at(Cell cell, bool is_over_monster, const JumpGraphSettings& settings) const;
  int open_cells_from(Cell cell, Cell step, int most) const;
  void close_low_gaps();
  void add_hops(JumpReachAssumption reach_model);
  bool is_at_a_brick(Cell cell) const;
  void lead_through_teleporters(const JumpGraphSettings& settings);

  const Level& level_;
  Mask open_;
  Grid<int> node_of_;
  std::vector<Node> nodes_;
  std::vector<Edge> hops_;  // sorted by destination
  std::vector<int> first_hop_;
};

// The cost from each node to the nearest of some targets. The search goes only as far as the nodes
// that are asked about, so no two threads may share one. It allocates only to grow.
class JumpGraphDistances {
 public:
  // Call this before the distances are used for a new graph.
  void fit(const JumpGraph& graph);

  template <class IsTarget>
  void aim(const JumpGraph& graph, IsTarget is_target) {
    new_targets_.clear();
    for (int node = 0; node < std::ssize(graph.nodes()); ++node) {
      if (is_target(graph.nodes()[node])) new_targets_.push_back(node);
    }
    if (&graph == graph_ && new_targets_ == targets_) return;
    graph_ = &graph;
    std::swap(targets_, new_targets_);
    start_at_targets();
  }

  int cost(int node) const { return node == no_node ? out_of_reach : costs_[settled(node)]; }
  // Gives `most` for any node that costs more.
  int cost_up_to(int node, int most) const {
    if (node == no_node) return most;
    if (!is_settled(node)) search_as_far_as(node, most);
    return std::min(costs_[node], most);
  }
  // Returns the next node on the way to the nearest target, or `no_node` at a target.
  int next(int node) const { return next_[settled(node)]; }

 private:
  void start_at_targets();
  void relax_hops_to(int node, int cost) const;
  void search_as_far_as(int node, int most_cost) const;
  bool is_settled(int node) const { return queue_.empty() || costs_[node] <= least_waiting_cost(); }
  int least_waiting_cost() const { return static_cast<int>(queue_.front() >> 32); }
  int settled(int node) const {
    if (!is_settled(node)) search_as_far_as(node, out_of_reach);
    return node;
  }

  const JumpGraph* graph_ = nullptr;
  std::vector<int> targets_;
  std::vector<int> new_targets_;
  mutable std::vector<int> costs_;
  mutable std::vector<int> next_;
  mutable std::vector<uint64_t> queue_;  // a heap; each entry is cost << 32 | node
};

}  // namespace roomsmith::platformer
