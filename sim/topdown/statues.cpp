#include "sim/topdown/statues.h"

#include <algorithm>

#include "core/enemy.h"

namespace roomsmith::topdown {
namespace {

// The least and the most that a condition's grade can be, for an enemy that has lost no health.
std::pair<double, double> grades_when_unhurt(const Mind& mind, int index) {
  using enum Condition::Kind;
  const Condition& condition = mind.conditions[index];
  const auto always = [](double grade) { return std::pair(grade, grade); };
  if (condition.kind == constant) return always(condition.least);
  if (condition.kind == range && condition.sensor == Sensor::health)
    return always(condition.least <= 1 && condition.most >= 1 ? 1 : 0);
  if (condition.kind == curve && condition.sensor == Sensor::health)
    return always(condition.curve(1));
  if (condition.kind == negation) {
    const auto [least, most] = grades_when_unhurt(mind, index + 1);
    return {1 - most, 1 - least};
  }
  if (condition.kind != all && condition.kind != any) return {0, 1};
  const auto join = [&](double a, double b) {
    return condition.kind == all ? std::min(a, b) : std::max(a, b);
  };
  std::pair<double, double> grades = always(condition.kind == all ? 1 : 0);
  for (int part = index + 1; part < condition.end; part = mind.conditions[part].end) {
    const auto [least, most] = grades_when_unhurt(mind, part);
    grades = {join(grades.first, least), join(grades.second, most)};
  }
  return grades;
}

// All those of a tree. Of a machine, those of the states that an unhurt enemy can come to.
std::vector<Deed> deeds_when_unhurt(const Mind& mind) {
  if (mind.states.empty()) return mind.deeds;
  std::vector<int> states{mind.start};
  std::vector<Deed> deeds;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows
  for (size_t i = 0; i < states.size(); ++i) {
    deeds.push_back(mind.deeds[mind.states[states[i]].deed]);
    for (const Transition& transition : mind.states[states[i]].transitions) {
      if (grades_when_unhurt(mind, transition.condition).second >= 0.5 &&
          std::ranges::count(states, transition.to) == 0)
        states.push_back(transition.to);
    }
  }
  return deeds;
}

bool can_leave_its_tile(const EnemyKind& kind) {
  const auto leaves = [&](const Deed& deed) {
    using enum Deed::Kind;
    if (deed.kind == wander || deed.kind == follow || deed.kind == die) return true;
    if (deed.kind == lunge) return kind.sight > 0;
    const bool needs_a_target = deed.kind == chase || deed.kind == flee || deed.kind == line_up;
    return needs_a_target && (kind.sight > 0 || kind.hearing > 0);
  };
  return kind.speed > 0 && std::ranges::any_of(deeds_when_unhurt(kind.mind), leaves);
}

bool kills_at_a_touch(const EnemyKind& kind, const TileSet& tiles) {
  const Resource& resource = tiles.resources()[kind.resource];
  return kind.touch && resource.vital && kind.damage.least >= resource.cap;
}

bool has_an_attacker(const TileKind& victim, const TileSet& tiles, const std::vector<int>& counts) {
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const EnemyKind* other = tiles.kinds()[tile].enemy.get();
    if (counts[tile] == 0 || other == nullptr) continue;
    if (other->targets.empty() ? other->friendly : other->targets.contains(victim.name))
      return true;
  }
  return false;
}

bool is_statue(const TileKind& tile, const TileSet& tiles, const std::vector<int>& counts) {
  if (!tile.enemy || tile.enemy->friendly || can_leave_its_tile(*tile.enemy)) return false;
  return !tile.enemy->killable ||
         (kills_at_a_touch(*tile.enemy, tiles) && !has_an_attacker(tile, tiles, counts));
}

}  // namespace

std::vector<Cell> find_statues(const Room& room, const std::vector<int>& counts) {
  std::vector<Cell> statues;
  for (int tile = 0; tile < room.tiles->count(); ++tile) {
    if (counts[tile] == 0 || !is_statue(room.tiles->kinds()[tile], *room.tiles, counts)) continue;
    for (const Cell cell : room.cells()) {
      if (room.grid[cell] == tile) statues.push_back(cell);
    }
  }
  return statues;
}

}  // namespace roomsmith::topdown
