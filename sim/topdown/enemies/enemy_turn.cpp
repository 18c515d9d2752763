#include "sim/topdown/enemies/enemy_turn.h"

#include <algorithm>

namespace roomsmith::topdown {
namespace {

constexpr int out_of_sense = 99;

bool has_line_of_sight(const CombatLevel& level, const State& state, Cell from, Cell to) {
  return !any_between(from, to, [&](Cell cell) {
    return level.roles[tile_at(level, state, level.spot_of(cell))] == TileRole::solid;
  });
}

}  // namespace

EnemyTurn::EnemyTurn(const CombatLevel& level, CombatState& world, int index, StepEvents& events)
    : level_(level),
      world_(world),
      events_(events),
      index_(index),
      compiled_(level.enemy_kinds[world.enemies[index].tile]),
      kind_(*compiled_.kind),
      distance_(out_of_sense) {
  if (compiled_.player_bonus) {
    consider(the_player, player_cell(level, world), *compiled_.player_bonus, world.made_noise);
  }
  for (int other = 0; compiled_.attacks_enemies && other < std::ssize(world.enemies); ++other) {
    const Enemy& enemy = world.enemies[other];
    const std::optional<int> bonus = compiled_.bonuses[enemy.tile];
    if (enemy.alive && other != index && bonus) consider(other, enemy.cell, *bonus, true);
  }
  if (target_ != nobody) {
    self().memory_left = static_cast<uint8_t>(kind_.memory + 1);
  } else if (self().memory_left > 0) {
    --self().memory_left;
  }
}

void EnemyTurn::consider(int who, Cell cell, int bonus, bool noisy) {
  const int distance = manhattan(self().cell, cell);
  if (target_ != nobody && distance - bonus >= target_rank_) return;
  const bool hears = noisy && distance <= kind_.hearing;
  const bool sees = distance <= kind_.sight && has_line_of_sight(level_, world_, self().cell, cell);
  if (!hears && !sees) return;
  target_ = who;
  target_rank_ = distance - bonus;
  distance_ = distance;
  sees_ = sees;
  hears_ = hears;
  self().last_known = cell;
}

double EnemyTurn::grade(int index) {
  using Kind = EnemyCondition::Kind;
  const std::vector<EnemyCondition>& conditions = kind_.ai.conditions;
  const EnemyCondition& condition = conditions[index];
  switch (condition.kind) {
    case Kind::range: {
      const double value = read(condition.sensor);
      return value >= condition.least && value <= condition.most ? 1 : 0;
    }
    case Kind::curve:
      return std::clamp(condition.curve(read(condition.sensor)), 0.0, 1.0);
    case Kind::constant:
      return condition.least;
    case Kind::negation:
      return 1 - grade(index + 1);
    case Kind::chance: {
      has_looked_around_ = true;
      const double odds = grade(index + 1);
      return world_.random.unit() < odds ? 1 : 0;
    }
    case Kind::all:
    case Kind::any:
      break;
  }
  const bool is_all = condition.kind == Kind::all;
  double result = is_all ? 1 : 0;
  for (int part = index + 1; part < condition.end && result != (is_all ? 0 : 1);
       part = conditions[part].end) {
    result = is_all ? std::min(result, grade(part)) : std::max(result, grade(part));
  }
  return result;
}

double EnemyTurn::read(EnemySensor sensor) {
  has_looked_around_ |= sensor == EnemySensor::summoned || sensor == EnemySensor::player_distance;
  const auto health_of = [&](const Enemy& enemy) {
    return static_cast<double>(enemy.health) / level_.enemy_kinds[enemy.tile].kind->health;
  };
  switch (sensor) {
    case EnemySensor::sees:
      return sees_ ? 1 : 0;
    case EnemySensor::hears:
      return hears_ ? 1 : 0;
    case EnemySensor::remembers:
      return self().memory_left > 0 ? 1 : 0;
    case EnemySensor::distance:
      return distance_;
    case EnemySensor::lined_up:
      return line_to_target(kind_.range) ? 1 : 0;
    case EnemySensor::health:
      return health_of(self());
    case EnemySensor::target_health:
      if (target_ != the_player) return target_ == nobody ? 1 : health_of(world_.enemies[target_]);
      return static_cast<double>(world_.amounts[kind_.resource]) / level_.cap[kind_.resource];
    case EnemySensor::was_hit:
      return self().was_hit ? 1 : 0;
    case EnemySensor::summoned:
      return summoned();
    case EnemySensor::player_distance:
      return manhattan(self().cell, player_cell(level_, world_));
    case EnemySensor::done:
      break;
  }
  return self().done ? 1 : 0;
}

int EnemyTurn::summoned() const {
  return static_cast<int>(std::ranges::count_if(
      world_.enemies, [&](const Enemy& enemy) { return enemy.alive && enemy.summoner == index_; }));
}

std::optional<Side> EnemyTurn::line_to_target(int range) const {
  const Cell offset = self().last_known - self().cell;
  const int distance = manhattan(offset, {});
  if (!sees_ || distance > range || distance == 0 || (offset.x != 0 && offset.y != 0))
    return std::nullopt;
  const Side across = offset.x > 0 ? Side::east : Side::west;
  const Side side = offset.y == 0 ? across : offset.y > 0 ? Side::south : Side::north;
  for (int step = 1; step < distance; ++step) {
    if (stops_shots(level_, world_, self().cell + toward(side) * step)) return std::nullopt;
  }
  return side;
}

}  // namespace roomsmith::topdown
