#include "agent/platformer/prepared_room.h"

#include <algorithm>
#include <utility>

#include <atomic>
#include "agent/platformer/jump_timing_window.h"
#include "core/tiles/enemy.h"
#include "sim/platformer/routes/recent_routes.h"
#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {
namespace {

std::atomic<uint64_t> rooms_prepared = 0;

JumpGraphDistances to_goal(const JumpGraph& graph) {
  JumpGraphDistances distances;
  distances.aim(graph, [&](const JumpGraph::Node& node) { return is_goal(graph.level(), node); });
  return distances;
}

JumpGraph best_graph(const Level& level, JumpReachAssumption& reach_model) {
  JumpGraph likely(level, {reach_model = JumpReachAssumption::likely});
  if (level.starts.empty() || to_goal(likely).cost(likely.node_at(level.starts[0])) < out_of_reach)
    return likely;
  return {level, {reach_model = JumpReachAssumption::possible}};
}

// Returns 0 if the search finds no route.
int steps_of_route(const Level& level, int entrance) {
  if (const std::optional<int> known = steps_of_recent_route(level.room, entrance)) return *known;
  SearchBudget budget(route_budget_a_tile * level.size.area());
  const std::optional<InputRoute> route =
      RoutePlanner(level, budget).finish(InputRoute::from_start(level, entrance));
  const int steps = route ? static_cast<int>(route->inputs.size()) : 0;
  remember_route(level.room, entrance, steps);
  return steps;
}

}  // namespace

PreparedPlatformerRoom::PreparedPlatformerRoom(const Room& room)
    : serial_number(++rooms_prepared), level(room), open(best_graph(level, reach_model)) {
  widest_timing_window = JumpTimingWindow::most_seconds;
  reachable = Mask(level.size);
  if (level.starts.empty()) return;
  if (const std::vector<int> doors = shut_doors(level, InputRoute::from_start(level, 0).states[0]);
      !doors.empty())
    shut.emplace(level, JumpGraphSettings{reach_model, doors});

  for (const Cell start : level.starts) {
    shortest.push_back(steps_of_route(level, static_cast<int>(shortest.size())));
    const std::vector<uint8_t> reached = open.reached_from(start);
    for (size_t i = 0; i < reached.size(); ++i) {
      const JumpGraph::Node& node = open.nodes()[i];
      const bool is_footing =
          reached[i] == JumpGraph::stood_on && (node.footing == JumpGraph::SurfaceKind::ground ||
                                                node.footing == JumpGraph::SurfaceKind::track);
      const bool is_item = reached[i] != 0 && room.role(node.cell) == TileRole::item;
      if ((!is_footing && !is_item) || std::exchange(reachable[node.cell], 1) != 0) continue;
      reachable_tiles += is_footing ? 1 : 0;
      obtainable_items += is_item ? 1 : 0;
    }
  }
  enemies = static_cast<int>(level.monsters.size());
}

bool is_over_a_monster(const Level& level, const State& state, const JumpGraph::Node& node) {
  return node.footing == JumpGraph::SurfaceKind::monster &&
         std::ranges::any_of(level.monsters, [&](const MovingEntity& monster) {
           const bool is_prey =
               !state.used.has(monster.slot) && (*level.room.tiles)[monster.tile].enemy->killable;
           return is_prey && node.cell.y + 1 == cell_at(monster.origin.y) &&
                  node.cell.x == cell_at(monster.at(state.clock).x + monster_size / 2);
         });
}

}  // namespace roomsmith::platformer
