#include <algorithm>

#include "sim/topdown/actor.h"
#include "sim/topdown/paths.h"

namespace roomsmith::topdown {

using Kind = Deed::Kind;

Result Actor::perform(int deed_index, uint8_t& progress) {
  const Deed& deed = kind_.mind.deeds[deed_index];
  const bool is_move = deed.kind < Kind::strike;
  const bool is_dying = self().health == 0;
  const bool can = self().alive && (!is_dying || deed.kind >= Kind::summon) &&
                   (is_move ? move(deed) : progress > 0 || can_begin(deed, deed_index));
  if (!can) {
    progress = 0;
    return Result::failed;
  }
  ++deeds_done_;
  if (++progress < deed.turns && !is_dying) {
    const bool is_aimed = deed.kind == Kind::shoot || deed.kind == Kind::lunge;
    self().aim_reach = static_cast<uint8_t>(is_aimed ? deed.range : 0);
    return Result::running;
  }
  progress = 0;
  finish(deed, deed_index);
  return Result::succeeded;
}

bool Actor::can_begin(const Deed& deed, int index) {
  if (deed.kind == Kind::strike)
    return target_ != nobody && manhattan(self().cell, self().last_known) == 1;
  if (deed.kind == Kind::summon)
    return breed_.summons[index] && summoned() < deed.most && vacancy_beside();
  if (deed.kind == Kind::die) return true;
  const std::optional<Side> line = line_to_target(deed.range);
  if (!line) return false;
  self().aim = *line;
  return true;
}

bool Actor::move(const Deed& deed) {
  const bool remembers = self().memory_left > 0;
  const Cell player = player_cell(field_, world_);
  switch (deed.kind) {
    case Kind::wander: {
      const int side = world_.random.below(4);
      step_any(1U << side, self().cell);
      return true;
    }
    case Kind::chase:
      return remembers && walk_to(self().last_known);
    case Kind::flee:
      return remembers && flee();
    case Kind::line_up:
      return remembers && !line_to_target(deed.range) && line_up(deed.range);
    case Kind::follow:
      return manhattan(self().cell, player) > deed.range && walk_to(player);
    default:
      return true;
  }
}

void Actor::finish(const Deed& deed, int index) {
  if (deed.kind == Kind::strike && target_ != nobody &&
      manhattan(self().cell, self().last_known) == 1) {
    hit(target_, deed);
  }
  if (deed.kind == Kind::lunge) lunge(deed);
  if (deed.kind == Kind::summon) summon(breed_.summons[index].value_or(self().tile));
  if (deed.kind == Kind::die) self().alive = false;
  if (deed.kind != Kind::shoot) return;
  const Shot shot{self().cell + toward(self().aim),
                  self().aim,
                  self().tile,
                  static_cast<uint8_t>(deed.speed),
                  static_cast<uint8_t>(deed.range - 1),
                  roll(deed.damage, world_.random)};
  if (stops_shots(field_, world_, shot.cell) || land_shot(field_, world_, shot, events_)) return;
  if (world_.shots.size() < field_.most_shots) world_.shots.push_back(shot);
}

bool Actor::is_vacant(Cell cell) const {
  return is_ground(field_, world_, cell) && cell != player_cell(field_, world_) &&
         world_.enemy_at(cell) == nobody;
}

// Of equal moves it takes the one that closes the longer gap, which looks like heading straight.
bool Actor::step_any(unsigned moves, Cell goal) {
  std::optional<Cell> best;
  int best_gap = 0;
  for (size_t side = 0; side < compass.size(); ++side) {
    const Cell to = self().cell + compass[side];
    if ((moves >> side & 1) == 0 || !is_vacant(to)) continue;
    const int gap = std::max(std::abs(goal.x - to.x), std::abs(goal.y - to.y));
    if (best && gap >= best_gap) continue;
    best = to;
    best_gap = gap;
  }
  if (best) self().cell = *best;
  return best.has_value();
}

bool Actor::walk_to(Cell goal) {
  if (goal == self().cell) return false;
  Paths paths(field_, world_, self().cell);
  paths.add_goal(goal);
  Paths around = paths;
  if (step_any(paths.first_moves(), goal)) return true;
  if (manhattan(goal, self().cell) == 1) return false;
  // Someone stands in the way.
  around.close(player_cell(field_, world_));
  for (const Enemy& other : world_.enemies) {
    if (other.alive) around.close(other.cell);
  }
  return step_any(around.first_moves(), goal);
}

bool Actor::line_up(int range) {
  const Cell target = self().last_known;
  Paths paths(field_, world_, self().cell);
  for (const Cell step : compass) {
    for (int tiles = 1; tiles <= range && !stops_shots(field_, world_, target + step * tiles);
         ++tiles) {
      const Cell place = target + step * tiles;
      if (place == self().cell) return false;
      if ((tiles > 1 || range == 1) && is_ground(field_, world_, place)) paths.add_goal(place);
    }
  }
  return step_any(paths.first_moves(), target);
}

bool Actor::flee() {
  const Cell here = self().cell;
  const Cell threat = self().last_known;
  unsigned away = 0;
  for (size_t side = 0; side < compass.size(); ++side) {
    if (manhattan(here + compass[side], threat) > manhattan(here, threat)) away |= 1U << side;
  }
  return step_any(away, here * 2 - threat);
}

void Actor::hit(int who, const Deed& deed) {
  const int damage = roll(deed.damage, world_.random);
  if (who != the_player) return wound(field_, world_, who, damage, events_);
  hurt_player(field_, world_, kind_.resource, damage, events_);
  const Cell away = player_cell(field_, world_) - self().cell;
  for (int tile = 0; tile < deed.push; ++tile) {
    const Cell to = player_cell(field_, world_) + away;
    if (!is_vacant(to)) return;
    // Onto bare floor alone, so that being thrown never takes or pays for anything.
    const Spot spot = field_.spot_of(to);
    const Behavior& floor = field_.behavior(spot);
    if ((floor.used_up || floor.has_effect()) && is_live(field_, world_, spot)) return;
    arrive(field_, world_, spot, events_);
  }
}

void Actor::lunge(const Deed& deed) {
  for (int tile = 0; tile < deed.range; ++tile) {
    const Cell to = self().cell + toward(self().aim);
    if (to == player_cell(field_, world_) && breed_.player_bonus) return hit(the_player, deed);
    const int met = world_.enemy_at(to);
    if (met != nobody && breed_.bonuses[world_.enemies[met].tile]) return hit(met, deed);
    if (!is_vacant(to)) return;
    self().cell = to;
  }
}

std::optional<Cell> Actor::vacancy_beside() const {
  for (const Cell step : compass) {
    if (is_vacant(self().cell + step)) return self().cell + step;
  }
  return std::nullopt;
}

void Actor::summon(Tile tile) {
  const std::optional<Cell> place = vacancy_beside();
  if (!place) return;
  Enemy minion = fresh_enemy(field_, tile, *place);
  minion.summoner = static_cast<int16_t>(index_);
  std::vector<Enemy>& enemies = world_.enemies;
  const auto fallen = std::find_if(enemies.begin() + std::ssize(field_.enemy_starts), enemies.end(),
                                   [](const Enemy& enemy) { return !enemy.alive; });
  if (fallen != enemies.end()) {
    *fallen = minion;
  } else if (enemies.size() < field_.most_enemies) {
    enemies.push_back(minion);
  }
}

}  // namespace roomsmith::topdown
