#include "agent/platformer/scene.h"

#include <algorithm>

#include <utility>
#include "core/enemy.h"
#include "sim/platformer/navigator.h"

namespace roomsmith::platformer {
namespace {

Distances to_goal(const Chart& chart) {
  Distances distances;
  distances.aim(chart, [&](const Chart::Node& node) { return is_goal(chart.level(), node); });
  return distances;
}

Chart best_chart(const Level& level, Rigor& rigor) {
  Chart likely(level, {rigor = Rigor::likely});
  if (level.starts.empty() || to_goal(likely).cost(likely.node_at(level.starts[0])) < out_of_reach)
    return likely;
  return {level, {rigor = Rigor::possible}};
}

}  // namespace

Scene::Scene(const Room& room) : level(room), open(best_chart(level, rigor)) {
  is_side_view = true;
  reachable = Mask(level.size);
  if (level.starts.empty()) return;
  if (const std::vector<int> doors = shut_doors(level, Route::from_start(level, 0).states[0]);
      !doors.empty())
    shut.emplace(level, ChartSettings{rigor, doors});

  for (const Cell start : level.starts) {
    Budget budget(route_budget_a_tile * level.size.area());
    const std::optional<Route> route =
        Navigator(level, budget)
            .finish(Route::from_start(level, static_cast<int>(shortest.size())));
    shortest.push_back(route ? static_cast<int>(route->inputs.size()) : 0);
    const std::vector<uint8_t> reached = open.reached_from(start);
    for (size_t i = 0; i < reached.size(); ++i) {
      const Chart::Node& node = open.nodes()[i];
      const bool is_footing =
          reached[i] == Chart::stood_on &&
          (node.footing == Chart::Footing::ground || node.footing == Chart::Footing::track);
      const bool is_item = reached[i] != 0 && room.role(node.cell) == Role::item;
      if ((!is_footing && !is_item) || std::exchange(reachable[node.cell], 1) != 0) continue;
      reachable_tiles += is_footing ? 1 : 0;
      obtainable_items += is_item ? 1 : 0;
    }
  }
  enemies = static_cast<int>(level.monsters.size());
}

bool is_over_a_monster(const Level& level, const State& state, const Chart::Node& node) {
  return node.footing == Chart::Footing::monster &&
         std::ranges::any_of(level.monsters, [&](const Mover& monster) {
           const bool is_prey =
               !state.used.has(monster.slot) && (*level.room.tiles)[monster.tile].enemy->killable;
           return is_prey && node.cell.y + 1 == cell_at(monster.origin.y) &&
                  node.cell.x == cell_at(monster.at(state.clock).x + monster_size / 2);
         });
}

}  // namespace roomsmith::platformer
