#include "sim/platformer/proof/goal_routes.h"

#include <algorithm>

namespace roomsmith::platformer {

bool ended_at(const Level& level, const State& state, const std::vector<Cell>& goal) {
  if (state.status != PlayStatus::finished) return false;
  const Cell middle = state.at + Cell{level.physics.width / 2, -level.physics.height / 2};
  const Cell nearest = std::ranges::min(level.goals, {}, [&](Cell cell) {
    const Cell offset = cell * tile + Cell{tile / 2, tile / 2} - middle;
    return level.is_goal(cell, state.entry_door)
               ? manhattan({level.shortest_offset(offset.x), offset.y}, {})
               : INT32_MAX;
  });
  return std::ranges::count(goal, nearest) > 0;
}

InputRoute with_keys(const Level& level, RoutePlanner& planner, const InputRoute& route) {
  const State& here = route.states.back();
  const auto is_key = [&](const JumpGraph::Node& node) {
    return holds_a_key(level, here, node.cell);
  };
  const auto has_one = [&](const State& state, const StepEvents& events) {
    return events.items > 0 && shut_doors(level, state) != shut_doors(level, here) &&
           safe_landing(level, state);
  };
  return planner.reach(route, is_key, has_one, most_states_for_a_target).value_or(route);
}

std::optional<InputRoute> route_to_goal(const Level& level, RoutePlanner& planner,
                                        const InputRoute& known, const std::vector<Cell>& goal,
                                        int64_t most_states) {
  const auto is_goal = [&](const JumpGraph::Node& node) {
    return std::ranges::count(goal, node.cell) > 0;
  };
  const auto ends_there = [&](const State& state, const StepEvents&) {
    return ended_at(level, state, goal);
  };
  if (std::optional<InputRoute> route = planner.reach(known, is_goal, ends_there, most_states))
    return route;
  return planner.reach(with_keys(level, planner, known.until(0)), is_goal, ends_there, most_states);
}

}  // namespace roomsmith::platformer
