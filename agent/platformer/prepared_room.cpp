#include "agent/platformer/prepared_room.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "agent/platformer/jump_timing_window.h"
#include "core/tiles/enemy.h"
#include "sim/platformer/routes/recent_routes.h"
#include "sim/platformer/routes/route_planner.h"

namespace roomsmith::platformer {
namespace {

std::atomic<uint64_t> rooms_prepared = 0;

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

HintGraphs::HintGraphs(const Level& level, JumpReachAssumption reach_model)
    : open(level, {reach_model}) {
  if (level.starts.empty()) return;
  if (const std::vector<int> doors = shut_doors(level, InputRoute::from_start(level, 0).states[0]);
      !doors.empty())
    shut.emplace(level, JumpGraphSettings{reach_model, doors});
}

bool HintGraphs::leads_out() const {
  const Level& level = open.level();
  for (size_t i = 0; i < level.starts.size(); ++i) {
    JumpGraphDistances to_goal;
    to_goal.aim(open, [&](const JumpGraph::Node& node) {
      return level.is_goal(node.cell, level.entry_doors[i]);
    });
    if (to_goal.cost(open.node_at(level.starts[i])) < out_of_reach) return true;
    if (level.doors.empty()) return false;
  }
  return level.starts.empty();
}

PreparedPlatformerRoom::PreparedPlatformerRoom(const Room& room)
    : serial_number(++rooms_prepared), level(room) {
  layout = 1;
  widest_timing_window = JumpTimingWindow::most_seconds;
  reachable = Mask(level.size);
  const bool is_likely = graphs.emplace(level, JumpReachAssumption::likely).leads_out();
  if (!is_likely) graphs.emplace(level, JumpReachAssumption::possible);
  const bool stops_quickly = steps_to_halt * level.physics.acceleration >= level.physics.run_speed;
  const bool mends_jumps = level.physics.variable_jump && level.physics.air_jump_speed > 0;
  is_a_plain_course = is_likely && stops_quickly && mends_jumps && !level.has_moves &&
                      level.size.width >= 2 * level.size.height;
  if (level.starts.empty()) return;

  const JumpGraph& open = graphs->open;
  for (const Cell start : level.starts) {
    const auto entrance = static_cast<int>(shortest.size());
    shortest.push_back(steps_of_route(level, entrance));
    if (!level.doors.empty() && shortest.back() > 0) usual_entrances.push_back(entrance);
    const std::vector<uint8_t> reached = open.reached_from(start);
    for (size_t i = 0; i < reached.size(); ++i) {
      const JumpGraph::Node& node = open.nodes()[i];
      const bool is_footing =
          reached[i] == JumpGraph::stood_on && (node.footing == JumpGraph::SurfaceKind::ground ||
                                                node.footing == JumpGraph::SurfaceKind::track ||
                                                node.footing == JumpGraph::SurfaceKind::ladder);
      const bool is_item = reached[i] != 0 && room.role(node.cell) == TileRole::item;
      if ((!is_footing && !is_item) || std::exchange(reachable[node.cell], 1) != 0) continue;
      reachable_tiles += is_footing ? 1 : 0;
      obtainable_items += is_item ? 1 : 0;
    }
  }
  enemies = static_cast<int>(level.monsters.size());
}

const HintGraphs& PreparedPlatformerRoom::graphs_for(size_t agent_layout, bool needs_exact_hints) {
  if (agent_layout == 0 || level.has_moves || (is_a_plain_course && !needs_exact_hints))
    return *graphs;
  if (!std::exchange(has_looked_for_played, true) &&
      !played.emplace(level, JumpReachAssumption::played).leads_out())
    played.reset();
  return played ? *played : *graphs;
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
