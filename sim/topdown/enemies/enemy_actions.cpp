#include <algorithm>

#include "sim/topdown/enemies/enemy_turn.h"
#include "sim/topdown/enemies/pathfinder.h"

namespace roomsmith::topdown {

using ActionKind = EnemyAction::Kind;

EnemyActionStatus EnemyTurn::perform(int action_index, uint8_t& progress) {
  const EnemyAction& action = kind_.ai.actions[action_index];
  const bool is_move = action.kind < ActionKind::strike;
  const bool is_dying = self().health == 0;
  // The other actions need a target, or the memory of one.
  has_looked_around_ |= action.kind == ActionKind::wander || action.kind == ActionKind::follow ||
                        action.kind == ActionKind::summon ||
                        (action.kind == ActionKind::go_home && self().cell != self().home);
  const bool can = self().alive && (!is_dying || action.kind >= ActionKind::summon) &&
                   (is_move ? move(action) : progress > 0 || can_begin(action, action_index));
  if (!can) {
    progress = 0;
    return EnemyActionStatus::failed;
  }
  ++actions_done_;
  if (++progress < action.turns && !is_dying) {
    const bool is_aimed = action.kind == ActionKind::shoot || action.kind == ActionKind::lunge;
    self().aim_reach = static_cast<uint8_t>(is_aimed ? action.range : 0);
    return EnemyActionStatus::running;
  }
  progress = 0;
  finish(action, action_index);
  return EnemyActionStatus::succeeded;
}

bool EnemyTurn::can_begin(const EnemyAction& action, int index) {
  if (action.kind == ActionKind::strike)
    return target_ != nobody && manhattan(self().cell, self().last_known) == 1;
  if (action.kind == ActionKind::summon)
    return compiled_.summons[index] && summoned() < action.most && vacancy_beside();
  if (action.kind == ActionKind::die) return true;
  const std::optional<Side> line = line_to_target(action.range);
  if (!line) return false;
  self().aim = *line;
  return true;
}

bool EnemyTurn::move(const EnemyAction& action) {
  const bool remembers = self().memory_left > 0;
  const Cell player = player_cell(level_, world_);
  switch (action.kind) {
    case ActionKind::wander: {
      const int side = world_.random.below(4);
      step_any(1U << side, self().cell);
      return true;
    }
    case ActionKind::chase:
      return remembers && walk_to(self().last_known);
    case ActionKind::flee:
      return remembers && flee();
    case ActionKind::line_up:
      return remembers && !line_to_target(action.range) && line_up(action.range);
    case ActionKind::follow:
      return manhattan(self().cell, player) > action.range && walk_to(player);
    case ActionKind::go_home:
      return walk_to(self().home);
    default:
      return true;
  }
}

void EnemyTurn::finish(const EnemyAction& action, int index) {
  if (action.kind == ActionKind::strike && target_ != nobody &&
      manhattan(self().cell, self().last_known) == 1) {
    hit(target_, action);
  }
  if (action.kind == ActionKind::lunge) lunge(action);
  if (action.kind == ActionKind::summon) summon(compiled_.summons[index].value_or(self().tile));
  if (action.kind == ActionKind::die) self().alive = false;
  if (action.kind != ActionKind::shoot) return;
  const Shot shot{self().cell + toward(self().aim),
                  self().aim,
                  self().tile,
                  static_cast<uint8_t>(action.speed),
                  static_cast<uint8_t>(action.range - 1),
                  roll(action.damage, world_.random)};
  if (stops_shots(level_, world_, shot.cell) || land_shot(level_, world_, shot, events_)) return;
  if (world_.shots.size() < level_.most_shots) world_.shots.push_back(shot);
}

bool EnemyTurn::is_vacant(Cell cell, bool flies) const {
  return is_ground(level_, world_, cell, flies) && cell != player_cell(level_, world_) &&
         world_.enemy_at(cell) == nobody;
}

bool EnemyTurn::can_step_to(Cell cell) const {
  return is_vacant(cell, kind_.flies) &&
         (kind_.leash == 0 || manhattan(cell, self().home) <= kind_.leash);
}

// Takes the one of `moves` that best closes the longer axis to the goal, so that the enemy seems to
// head straight for it.
bool EnemyTurn::step_any(unsigned moves, Cell goal) {
  std::optional<Cell> best;
  int best_gap = 0;
  for (size_t side = 0; side < compass.size(); ++side) {
    const Cell to = self().cell + compass[side];
    if ((moves >> side & 1) == 0 || !can_step_to(to)) continue;
    const int gap = std::max(std::abs(goal.x - to.x), std::abs(goal.y - to.y));
    if (best && gap >= best_gap) continue;
    best = to;
    best_gap = gap;
  }
  if (best) self().cell = *best;
  return best.has_value();
}

bool EnemyTurn::walk_to(Cell goal) {
  if (goal == self().cell) return false;
  EnemyPathfinder paths(level_, world_, self().cell, kind_.flies);
  paths.add_goal(goal);
  EnemyPathfinder around = paths;
  if (step_any(paths.first_moves(), goal)) return true;
  if (manhattan(goal, self().cell) == 1) return false;
  // Someone stands in the way.
  around.close(player_cell(level_, world_));
  for (const Enemy& other : world_.enemies) {
    if (other.alive) around.close(other.cell);
  }
  return step_any(around.first_moves(), goal);
}

bool EnemyTurn::line_up(int range) {
  const Cell target = self().last_known;
  EnemyPathfinder paths(level_, world_, self().cell, kind_.flies);
  for (const Cell step : compass) {
    for (int tiles = 1; tiles <= range && !stops_shots(level_, world_, target + step * tiles);
         ++tiles) {
      const Cell place = target + step * tiles;
      if (place == self().cell) return false;
      if ((tiles > 1 || range == 1) && is_ground(level_, world_, place, kind_.flies))
        paths.add_goal(place);
    }
  }
  return step_any(paths.first_moves(), target);
}

bool EnemyTurn::flee() {
  const Cell here = self().cell;
  const Cell threat = self().last_known;
  unsigned away = 0;
  for (size_t side = 0; side < compass.size(); ++side) {
    if (manhattan(here + compass[side], threat) > manhattan(here, threat)) away |= 1U << side;
  }
  return step_any(away, here * 2 - threat);
}

void EnemyTurn::hit(int who, const EnemyAction& action) {
  const int damage = roll(action.damage, world_.random);
  if (who != the_player) return wound(level_, world_, who, damage, events_);
  hurt_player(level_, world_, kind_.resource, damage, events_);
  const Cell away = player_cell(level_, world_) - self().cell;
  for (int tile = 0; tile < action.push; ++tile) {
    const Cell to = player_cell(level_, world_) + away;
    if (!is_vacant(to, false)) return;
    // The player is only pushed onto bare floor, so that a push never takes or pays for anything.
    const CellIndex spot = level_.spot_of(to);
    const TileBehavior& floor = behavior_at(level_, world_, spot);
    if (floor.used_up || floor.has_effect() || floor.mechanics.acts_on_player()) return;
    (level_.has_mechanics ? shove_player : arrive)(level_, world_, spot, events_);
  }
}

void EnemyTurn::lunge(const EnemyAction& action) {
  for (int tile = 0; tile < action.range; ++tile) {
    const Cell to = self().cell + toward(self().aim);
    if (to == player_cell(level_, world_) && compiled_.player_bonus) return hit(the_player, action);
    const int met = world_.enemy_at(to);
    if (met != nobody && compiled_.bonuses[world_.enemies[met].tile]) return hit(met, action);
    if (!can_step_to(to)) return;
    self().cell = to;
  }
}

std::optional<Cell> EnemyTurn::vacancy_beside() const {
  for (const Cell step : compass) {
    if (is_vacant(self().cell + step, false)) return self().cell + step;
  }
  return std::nullopt;
}

void EnemyTurn::summon(Tile tile) {
  const std::optional<Cell> place = vacancy_beside();
  if (!place) return;
  Enemy minion = fresh_enemy(level_, tile, *place);
  minion.summoner = static_cast<int16_t>(index_);
  std::vector<Enemy>& enemies = world_.enemies;
  const auto fallen = std::find_if(enemies.begin() + std::ssize(level_.enemy_starts), enemies.end(),
                                   [](const Enemy& enemy) { return !enemy.alive; });
  if (fallen != enemies.end()) {
    *fallen = minion;
  } else if (enemies.size() < level_.most_enemies) {
    enemies.push_back(minion);
  }
}

}  // namespace roomsmith::topdown
