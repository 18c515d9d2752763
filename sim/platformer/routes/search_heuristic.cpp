#include "sim/platformer/routes/search_heuristic.h"

#include <algorithm>

namespace roomsmith::platformer {

namespace {

void relax_sideways(const JumpGraph& graph, Grid<int>& costs, int y) {
  // Moving sideways in the air must cost more than any edge of the jump graph, or the air would
  // always look better than the ground.
  constexpr int sideways = 2 * cost_a_tile;
  int* const row = &costs[{0, y}];
  const uint8_t* const is_open = &graph.open_cells()[{0, y}];
  const int width = costs.size().width;
  int last = out_of_reach;
  const auto relax = [&](int x) {
    row[x] = last = std::min(row[x], last + (is_open[x] != 0 ? sideways : out_of_reach));
  };
  const int laps = graph.level().physics.wraps ? 2 : 1;
  for (int lap = 0; lap < laps; ++lap) {
    for (int x = 0; x < width; ++x) relax(x);
  }
  last = out_of_reach;
  for (int lap = 0; lap < laps; ++lap) {
    for (int x = width - 1; x >= 0; --x) relax(x);
  }
}

}  // namespace

SearchHeuristic::SearchHeuristic(const JumpGraph& graph, const JumpNodePredicate& is_target)
    : graph_(graph) {
  constexpr int most_rows = 12;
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
                   physics.rise_from(physics.air_jump_speed) + physics.dash_rise();
  for (int rows = 0; rows <= std::min(most_rows, cell_at(rise) + 1); ++rows) {
    Grid<int> costs = landings;
    for (int y = level.size.height - 1; y >= 0; --y) {
      relax_up_and_down(costs, y);
      relax_sideways(graph, costs, y);
    }
    in_the_air_.push_back(std::move(costs));
  }
}

// `costs` is for a player who can rise one row more than in the last of `in_the_air_`.
void SearchHeuristic::relax_up_and_down(Grid<int>& costs, int y) const {
  const Level& level = graph_.level();
  const int width = level.size.width;
  int* const row = &costs[{0, y}];
  const uint8_t* const is_open = &graph_.open_cells()[{0, y}];
  if (y + 1 < level.size.height) {
    const int* const below = &(in_the_air_.empty() ? costs : in_the_air_[0])[{0, y + 1}];
    const uint8_t* const ground = &level.traits[{0, y + 1}];
    for (int x = 0; x < width; ++x) {
      const int by_falling = std::min(row[x], below[x] + cost_a_tile / 4);
      const bool falls = (is_open[x] != 0) & ((ground[x] & supports) == 0);
      row[x] = falls ? by_falling : row[x];
    }
  }
  if (y == 0 || in_the_air_.empty()) return;
  const int* const above = &in_the_air_.back()[{0, y - 1}];
  for (int x = 0; x < width; ++x) {
    const int by_rising = std::min(row[x], above[x] + cost_a_tile / 2);
    row[x] = is_open[x] != 0 ? by_rising : row[x];
  }
}

int SearchHeuristic::estimate(const State& state) const {
  const Level& level = graph_.level();
  const Physics& physics = level.physics;
  const int middle = state.at.x + physics.width / 2;
  const auto from_middle = [&](int x) {
    return std::abs(level.shortest_offset(middle - x * tile - tile / 2)) * cost_a_tile / tile;
  };
  int best = out_of_reach;
  if (const int node = graph_.node_under(state); node != no_node) {
    const JumpGraph::Node& here = graph_.nodes()[node];
    const int next = distances_.next(node);
    if (next == no_node) return distances_.cost(node);
    const int toward = graph_.nodes()[next].way_in.x;
    const int from_node =
        std::abs(level.shortest_offset((toward - here.cell.x) * tile)) / tile * cost_a_tile;
    return distances_.cost(node) +
           std::clamp(from_middle(toward) - from_node, -cost_a_tile, cost_a_tile);
  }
  const int momentum = state.dash_steps > 0
                           ? std::max(0, -state.speed.y) * (state.dash_steps - 1)
                           : physics.rise_from(std::max(0, -state.speed.y - physics.gravity));
  const int rise = momentum + (state.can_air_jump ? physics.rise_from(physics.air_jump_speed) : 0) +
                   (state.can_dash ? physics.dash_rise() : 0);
  const int y = std::clamp(cell_at(state.at.y - 1), 0, level.size.height - 1);
  const Grid<int>& costs = in_the_air_[std::clamp<int>(
      y - cell_at(state.at.y - rise + tile - 1) + 1, 0, in_the_air_.size() - 1)];
  for (int x = cell_at(middle) - 1; x <= cell_at(middle) + 1; ++x)
    best = std::min(best, costs.at_or(level.wrapped({x, y}), out_of_reach) + from_middle(x));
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
