#include "sim/platformer/routes/played_jumps.h"

#include <algorithm>

#include "sim/platformer/routes/maneuvers.h"

namespace roomsmith::platformer {
namespace {

// The level with nothing in it that moves or changes. A track is a platform all along, a brick lets
// a jump through, and only the tiles that hurt have an effect.
Level frozen(const JumpGraph& graph) {
  Level level = graph.level();
  for (const Cell cell : level.room.cells()) {
    uint8_t& traits = level.traits[cell];
    const TileBehavior& effects = level.behavior(cell);
    if (!graph.is_open(cell)) {
      traits = blocks | supports;
    } else if ((traits & brittle) != 0 || level.room.role(cell) == TileRole::moving_platform) {
      traits = supports;
    } else if ((traits & (reacts | gated)) != 0) {
      traits = effects.hurts && !effects.teleports && !effects.priced ? reacts : 0;
    }
  }
  level.monsters.clear();
  level.platforms.clear();
  level.tolls.clear();
  level.drains = level.has_bricks = false;
  level.find_what_is_nearby();
  return level;
}

class PlayedJumps {
  using SurfaceKind = JumpGraph::SurfaceKind;

 public:
  PlayedJumps(const JumpGraph& graph, std::vector<JumpGraph::Edge>& hops)
      : graph_(graph),
        nodes_(graph.nodes()),
        level_(frozen(graph)),
        physics_(level_.physics),
        hops_(hops),
        hop_to_(2 * nodes_.size(), 0) {
    rested_.amounts = level_.start;
    rested_.used.reset(level_.slots);
  }

  void add_jumps_from(int from) {
    from_ = from;
    first_hop_ = hops_.size();
    const JumpGraph::Node& node = nodes_[from];
    State state = rested_;
    place(level_, node.cell, state);
    if (node.footing == SurfaceKind::spring || node.footing == SurfaceKind::monster) {
      state.support = on_nothing;
      state.speed.y =
          -physics_.gravity -
          (node.footing == SurfaceKind::spring ? physics_.spring_speed : physics_.bounce_speed);
      fly_all(state, 0);
    } else if (node.footing == SurfaceKind::wall) {
      leave_wall(state);
    } else if (state.support == on_ground) {
      for (const int way : {0, 1, -1}) leave_ground(state, way);
    } else {
      fly_all(state, 0);
    }
    for (const int way : {-1, 1}) climb(way);
  }

 private:
  const JumpGraph::Node& source() const { return nodes_[from_]; }
  int cost_of_steps(int steps) const { return steps * physics_.run_speed * cost_a_tile / tile; }

  void climb(int way) {
    const Cell next = source().cell + Cell{0, way};
    const int to = graph_.node_at(next);
    if (level_.is_ladder(way < 0 ? source().cell : next) && to != no_node &&
        nodes_[to].footing != SurfaceKind::none)
      note(to, std::max(cost_a_tile, cost_a_tile * physics_.run_speed / physics_.climb_speed),
           true);
  }

  void leave_wall(State state) {
    const Cell cell = source().cell;
    if (graph_.node_at(cell) != from_) state.can_dash = state.can_air_jump = false;
    state.speed.y = physics_.wall_slide_speed;
    for (const int side : {-1, 1}) {
      if ((level_.traits_at(cell.x + side, cell.y) & blocks) == 0) continue;
      state.at.x = cell.x * tile + (side > 0 ? tile - physics_.width : 0);
      fly_all(state, 0);
    }
    const int below = graph_.node_at(cell + Cell{0, 1}, is_spent(physics_, state));
    if (below != no_node && nodes_[below].footing != SurfaceKind::none)
      note(below, 2 * cost_a_tile, true);
  }

  // The speed that the ground behind the player lets them reach.
  int speed_after_run_up(const State& state, int way) const {
    const int middle = state.at.x + physics_.width / 2;
    int speed = 0;
    for (int run_up = 0; speed < physics_.run_speed;
         speed = std::min(speed + physics_.acceleration, physics_.run_speed)) {
      run_up += speed;
      const int node = graph_.node_at({cell_at(middle - way * run_up), source().cell.y});
      if (run_up > tile / 2 && (node == no_node || nodes_[node].ledge != source().ledge)) break;
    }
    return speed;
  }

  // At the end of a ledge the jump is also tried from its very edge, which costs more.
  void leave_ground(State state, int way) {
    const auto fly_from = [&](int extra_cost) {
      state.speed.x = way == 0 ? 0 : way * speed_after_run_up(state, way);
      fly_all(state, extra_cost, way);
    };
    fly_from(0);
    if (way == 0) return;
    const Cell next = level_.wrapped(source().cell + Cell{way, 0});
    const int beyond = graph_.node_at(next);
    if (beyond != no_node && nodes_[beyond].ledge == source().ledge) return;
    if (!graph_.is_open(next)) return;
    const bool has_ground = (level_.traits_at(next.x, next.y + 1) & (supports | launches)) != 0;
    if (beyond != no_node && nodes_[beyond].footing != SurfaceKind::none && has_ground)
      note(beyond, cost_a_tile, true);
    if (has_ground || level_.behavior(next).hurts || level_.rows_of_body() > 1) return;
    state.at.x += way * (tile / 2 + physics_.width / 4);
    fly_from(3 * cost_a_tile);
  }

  void fly_all(const State& from, int extra_cost, std::optional<int> way = std::nullopt) {
    const ManeuverFilter is_possible(level_, from);
    for (const Maneuver& maneuver : all_maneuvers()) {
      if (way.value_or(maneuver.way) == maneuver.way && is_possible(maneuver))
        fly(from, maneuver, extra_cost);
    }
  }

  void fly(State state, const Maneuver& maneuver, int extra_cost) {
    extra_cost += (maneuver.air_move == AirMove::none ? 1 : 3) * cost_a_tile;
    touched_.clear();
    for (Flight flight(level_, state, maneuver); flight.step();) {
      if (flight.events().on_hazard || state.status != PlayStatus::playing) return;
      const int cost = cost_of_steps(flight.steps()) + extra_cost;
      if ((graph_.level().nearby_at(state.at) & (Level::an_effect | Level::a_monster)) != 0 &&
          pass_cells(state, cost))
        return;
      if (const int held = graph_.node_under(state); held != no_node) {
        const bool is_on_the_brink =
            state.is_grounded() && nodes_[held].cell.x != cell_at(state.at.x + physics_.width / 2);
        arrive(held, cost + (is_on_the_brink ? 3 * cost_a_tile : 0));
      } else if (can_grab_ladder(level_, state, -1)) {
        arrive(graph_.node_at(level_.wrapped(
                   {cell_at(state.at.x + physics_.width / 2), cell_at(state.at.y - 1)})),
               cost);
      }
    }
  }

  // Notes what the body touches. Returns true if a teleporter ends the flight.
  bool pass_cells(const State& state, int cost) {
    const Cell first{cell_at(state.at.x), cell_at(state.at.y - physics_.height)};
    const Cell middle = PlatformerRules::cell(level_, state);
    for (const Cell place : CellRect{first, cell_at(state.at.x + physics_.width - 1) - first.x + 1,
                                     cell_at(state.at.y - 1) - first.y + 1}) {
      const Cell cell = level_.wrapped(place);
      const int node = graph_.node_at(cell);
      if (node == no_node || cell == source().cell) continue;
      const SurfaceKind footing = nodes_[node].footing;
      if (footing == SurfaceKind::teleporter && cell == middle) {
        arrive(node, cost);
        return true;
      }
      if (footing == SurfaceKind::monster && cell == middle && state.speed.y > 0)
        arrive(node, cost + 4 * cost_a_tile);
      if (level_.room.role(cell) == TileRole::door) note(node, cost, false);
      if ((graph_.level().traits[cell] & (reacts | gated)) != 0 &&
          footing != SurfaceKind::teleporter)
        touched_.emplace_back(node, cost);
    }
    return false;
  }

  // What a flight has touched counts only once the player is safe again.
  void arrive(int node, int cost) {
    if (node == no_node) return;
    for (const auto& [item, cost_of_item] : touched_) note(item, cost_of_item, false);
    touched_.clear();
    if (nodes_[node].ledge == source().ledge) return;
    const SurfaceKind footing = nodes_[node].footing;
    note(node,
         cost +
             (footing == SurfaceKind::track || footing == SurfaceKind::wall ? 2 * cost_a_tile : 0),
         true);
  }

  // Keeps only the cheapest edge to each node. One that does not land has its cost negated.
  void note(int to, int cost, bool lands) {
    size_t& known = hop_to_[2 * to + (lands ? 1 : 0)];
    if (known <= first_hop_) {
      hops_.push_back({from_, to, out_of_reach});
      known = hops_.size();
    }
    int& least = hops_[known - 1].cost;
    if (cost < std::abs(least)) least = lands ? cost : -cost;
  }

  const JumpGraph& graph_;
  const std::vector<JumpGraph::Node>& nodes_;
  Level level_;
  const Physics& physics_;
  State rested_;
  std::vector<JumpGraph::Edge>& hops_;
  std::vector<size_t>
      hop_to_;  // one past the index of the last edge that touches, or lands on, each node
  std::vector<std::pair<int, int>> touched_;
  int from_ = 0;
  size_t first_hop_ = 0;
};

}  // namespace

void add_played_jumps(const JumpGraph& graph, std::vector<JumpGraph::Edge>& hops) {
  PlayedJumps jumps(graph, hops);
  for (int node = 0; node < std::ssize(graph.nodes()); ++node) {
    if (graph.nodes()[node].footing != JumpGraph::SurfaceKind::none) jumps.add_jumps_from(node);
  }
}

}  // namespace roomsmith::platformer
