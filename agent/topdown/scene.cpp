#include "agent/topdown/scene.h"

#include <climits>

#include "agent/topdown/lead.h"
#include "sim/topdown/survey.h"

namespace roomsmith::topdown {
namespace {

// A room that needs more is played all the same, with some items not counted as obtainable.
constexpr int64_t survey_budget = 2'000'000;

Grid<Role> looks_of(const Room& room) {
  Grid<Role> looks({room.size().width + 2, room.size().height + 2}, Role::solid);
  for (const Cell cell : room.cells()) {
    const Role role = room.role(cell);
    looks[cell + Cell{1, 1}] = role == Role::start || role == Role::enemy ? Role::floor : role;
  }
  return looks;
}

// Over free ground if there is such a way.
int shortest_way_out(const Level& level, const Entrance& entrance) {
  for (const auto crossable : {costs_nothing, at_any_cost}) {
    const std::vector<int> steps = level.distances({entrance.spot}, crossable);
    if (entrance.far_end != nowhere) return 2 * steps[entrance.far_end] + 1;
    int shortest = INT_MAX;
    for (int door = 0; door < std::ssize(level.doors); ++door) {
      for (const Cell cell : level.doors[door].cells) {
        const int to_door = steps[level.size.index(cell)];
        if (door != entrance.door && to_door > 0) shortest = std::min(shortest, to_door);
      }
    }
    if (shortest != INT_MAX) return shortest;
  }
  return 0;
}

// The same by a flood, where the way is free and plain; else 0.
int shortest_plain_way_out(const Scene& scene, const Entrance& entrance) {
  const Level& level = scene.level;
  if (!scene.small || entrance.far_end != nowhere || scene.small->teleporters.any()) return 0;
  SmallCellSet exits;
  exits.reset(level.size);
  for (int door = 0; door < std::ssize(level.doors); ++door) {
    if (door == entrance.door) continue;
    for (const Cell cell : level.doors[door].cells) exits.add(cell);
  }
  const Vicinity start = exits.vicinity(level.squares[entrance.spot].cell, level.size);
  SmallCellSet open = scene.small->all;
  open.assign([&](int i) { return open.word(i) & ~scene.small->unfree.word(i); });
  open.add(start.middle);
  Lead<SmallCellSet> lead;
  lead.reset(level.size);
  lead.aim(exits, open);
  return lead.follow(start).distance;
}

}  // namespace

Scene::Scene(const Room& room) : level(room), looks(looks_of(room)) {
  if (SmallCellSet::holds(level.size)) {
    small.emplace(level);
  } else {
    large.emplace(level);
  }
  Budget budget(survey_budget);
  reachable = survey(level, budget).reached;
  for (const Cell cell : room.cells()) {
    if (!reachable[cell]) continue;
    if (!room.behavior(cell).hurts) ++reachable_tiles;
    if (room.role(cell) == Role::item) ++obtainable_items;
    if (room.role(cell) == Role::enemy && !room.kind(cell).enemy->friendly) ++enemies;
  }
  for (const Entrance& entrance : level.entrances) {
    const int plain = shortest_plain_way_out(*this, entrance);
    shortest.push_back(plain > 0 ? plain : shortest_way_out(level, entrance));
  }
}

}  // namespace roomsmith::topdown
