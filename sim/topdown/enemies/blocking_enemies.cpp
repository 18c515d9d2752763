#include "sim/topdown/enemies/blocking_enemies.h"

#include <algorithm>

#include "core/topdown/gameplay.h"

namespace roomsmith::topdown {
namespace {

// Returns the lowest and highest grade that a condition can have while the enemy is at full health.
std::pair<double, double> grades_when_unhurt(const EnemyAi& ai, int index) {
  using enum EnemyCondition::Kind;
  const EnemyCondition& condition = ai.conditions[index];
  const auto always = [](double grade) { return std::pair(grade, grade); };
  if (condition.kind == constant) return always(condition.least);
  if (condition.kind == range && condition.sensor == EnemySensor::health)
    return always(condition.least <= 1 && condition.most >= 1 ? 1 : 0);
  if (condition.kind == curve && condition.sensor == EnemySensor::health)
    return always(condition.curve(1));
  if (condition.kind == negation) {
    const auto [least, most] = grades_when_unhurt(ai, index + 1);
    return {1 - most, 1 - least};
  }
  if (condition.kind != all && condition.kind != any) return {0, 1};
  const auto join = [&](double a, double b) {
    return condition.kind == all ? std::min(a, b) : std::max(a, b);
  };
  std::pair<double, double> grades = always(condition.kind == all ? 1 : 0);
  for (int part = index + 1; part < condition.end; part = ai.conditions[part].end) {
    const auto [least, most] = grades_when_unhurt(ai, part);
    grades = {join(grades.first, least), join(grades.second, most)};
  }
  return grades;
}

// For a behavior tree this is every action. For a state machine it is the actions of the states
// that an unhurt enemy can reach.
std::vector<EnemyAction> actions_when_unhurt(const EnemyAi& ai) {
  if (ai.states.empty()) return ai.actions;
  std::vector<int> states{ai.start};
  std::vector<EnemyAction> actions;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows
  for (size_t i = 0; i < states.size(); ++i) {
    actions.push_back(ai.actions[ai.states[states[i]].action]);
    for (const StateTransition& transition : ai.states[states[i]].transitions) {
      if (grades_when_unhurt(ai, transition.condition).second >= 0.5 &&
          std::ranges::count(states, transition.to) == 0)
        states.push_back(transition.to);
    }
  }
  return actions;
}

bool has_an_attacker(const TileDefinition& victim, const TileSet& tiles,
                     const std::vector<int>& counts) {
  for (int tile = 0; tile < tiles.count(); ++tile) {
    const EnemyDefinition* other = tiles.kinds()[tile].enemy.get();
    if (counts[tile] == 0 || other == nullptr) continue;
    if (other->targets.empty() ? other->friendly : other->targets.contains(victim.name))
      return true;
  }
  return false;
}

bool is_blocker(const TileDefinition& tile, const TileSet& tiles, const std::vector<int>& counts) {
  if (!tile.enemy || tile.enemy->friendly || can_leave_its_tile(*tile.enemy)) return false;
  return !tile.enemy->killable ||
         (kills_at_a_touch(*tile.enemy, tiles) && gameplay_of(tiles).shot_range == 0 &&
          !has_an_attacker(tile, tiles, counts));
}

}  // namespace

bool can_leave_its_tile(const EnemyDefinition& kind) {
  const auto leaves = [&](const EnemyAction& action) {
    using enum EnemyAction::Kind;
    if (action.kind == wander || action.kind == follow || action.kind == die) return true;
    if (action.kind == lunge) return kind.sight > 0;
    const bool needs_a_target =
        action.kind == chase || action.kind == flee || action.kind == line_up;
    return needs_a_target && (kind.sight > 0 || kind.hearing > 0);
  };
  return kind.speed > 0 && std::ranges::any_of(actions_when_unhurt(kind.ai), leaves);
}

bool kills_at_a_touch(const EnemyDefinition& kind, const TileSet& tiles) {
  const Resource& resource = tiles.resources()[kind.resource];
  return kind.touch && resource.vital && kind.damage.least >= resource.cap;
}

std::vector<Cell> find_blocking_enemies(const Room& room, const std::vector<int>& counts) {
  std::vector<Cell> blockers;
  for (int tile = 0; tile < room.tiles->count(); ++tile) {
    if (counts[tile] == 0 || !is_blocker(room.tiles->kinds()[tile], *room.tiles, counts)) continue;
    for (const Cell cell : room.cells()) {
      if (room.grid[cell] == tile) blockers.push_back(cell);
    }
  }
  return blockers;
}

}  // namespace roomsmith::topdown
