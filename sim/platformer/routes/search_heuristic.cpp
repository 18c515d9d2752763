#include "sim/platformer/routes/search_heuristic.h"

#include <algorithm>

namespace roomsmith::platformer {

SearchHeuristic::SearchHeuristic(const JumpGraph& graph, const JumpNodePredicate& is_target)
    : graph_(graph) {
  constexpr int most_rows = 12;
  // Moving sideways in the air must cost more than any edge of the jump graph, or the air would
  // always look better than the ground.
  constexpr int sideways = 2 * cost_a_tile;
  const Level& level = graph.level();
  const Physics& physics = level.physics;
  distances_.aim(graph, is_target);
  Grid<int> landings(level.size, out_of_reach);
  for (const JumpGraph::Node& node : graph.nodes()) {
    landings[node.cell] = distances_.cost(graph.node_at(
        node.footing == JumpGraph::SurfaceKind::teleporter ? level.exits[node.cell] : node.cell));
    if (is_target(node)) targets_.push_back(node.cell);
  }
  const int rise = physics.rise_from(std::max(physics.jump_speed, physics.spring_speed)) +
                   physics.rise_from(physics.air_jump_speed);
  for (int rows = 0; rows <= std::min(most_rows, cell_at(rise) + 1); ++rows) {
    Grid<int> costs = landings;
    for (int y = level.size.height - 1; y >= 0; --y) {
      const auto relax = [&](Cell cell, const Grid<int>& from, Cell step, int cost) {
        if (graph.is_open(cell))
          costs[cell] = std::min(costs[cell], from.at_or(cell + step, out_of_reach) + cost);
      };
      for (int x = 0; x < level.size.width; ++x) {
        if ((level.traits_at(x, y + 1) & supports) == 0)
          relax({x, y}, rows > 0 ? in_the_air_[0] : costs, {0, 1}, cost_a_tile / 4);
        if (rows > 0) relax({x, y}, in_the_air_.back(), {0, -1}, cost_a_tile / 2);
        relax({x, y}, costs, {-1, 0}, sideways);
      }
      for (int x = level.size.width - 1; x >= 0; --x) relax({x, y}, costs, {1, 0}, sideways);
    }
    in_the_air_.push_back(std::move(costs));
  }
}

int SearchHeuristic::estimate(const State& state) const {
  const Level& level = graph_.level();
  const Physics& physics = level.physics;
  const int middle = state.at.x + physics.width / 2;
  const auto from_middle = [&](int x) {
    return std::abs(middle - x * tile - tile / 2) * cost_a_tile / tile;
  };
  int best = out_of_reach;
  if (const int node = graph_.node_under(state); node != no_node) {
    const JumpGraph::Node& here = graph_.nodes()[node];
    const int next = distances_.next(node);
    if (next == no_node) return distances_.cost(node);
    const int toward = graph_.nodes()[next].way_in.x;
    return distances_.cost(node) +
           std::clamp(from_middle(toward) - std::abs(toward - here.cell.x) * cost_a_tile,
                      -cost_a_tile, cost_a_tile);
  }
  const int rise = physics.rise_from(std::max(0, -state.speed.y - physics.gravity)) +
                   (state.can_air_jump ? physics.rise_from(physics.air_jump_speed) : 0);
  const int y = std::clamp(cell_at(state.at.y - 1), 0, level.size.height - 1);
  const Grid<int>& costs = in_the_air_[std::clamp<int>(
      y - cell_at(state.at.y - rise + tile - 1) + 1, 0, in_the_air_.size() - 1)];
  for (int x = cell_at(middle) - 1; x <= cell_at(middle) + 1; ++x)
    best = std::min(best, costs.at_or({x, y}, out_of_reach) + from_middle(x));
  return best;
}

int SearchHeuristic::straight_line(const State& state) const {
  int best = out_of_reach;
  for (const Cell target : targets_) {
    const Cell offset = target * tile + Cell{0, tile} - state.at;
    best = std::min(best, std::max(std::abs(offset.x), std::abs(offset.y)) * cost_a_tile / tile);
  }
  return best;
}

}  // namespace roomsmith::platformer
