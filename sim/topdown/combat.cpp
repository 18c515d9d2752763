#include "sim/topdown/combat.h"

#include <algorithm>

#include "sim/topdown/enemies/ai_runner.h"

namespace roomsmith::topdown {
namespace {

void meet(const CombatLevel& level, CombatState& world, int index, StepEvents& events) {
  Enemy& enemy = world.enemies[index];
  const EnemyDefinition& kind = *level.enemy_kinds[enemy.tile].kind;
  if (kind.friendly) {
    arrive(level, world, level.spot_of(std::exchange(enemy.cell, player_cell(level, world))),
           events);
    return;
  }
  if (kind.touch) hurt_player(level, world, kind.resource, roll(kind.damage, world.random), events);
  events.struck = kind.killable;
  events.bumped = !kind.killable;
  events.kills = kind.killable && enemy.health == 1 ? 1 : 0;
  wound(level, world, index, 1, events);
}

StepEvents move_player(const CombatLevel& level, CombatState& world, int move) {
  const CellIndex to = move == wait_move ? nowhere : level.moves.targets(world.spot)[move];
  const int met = to == nowhere ? nobody : world.enemy_at(level.squares[to].cell);
  if (move != wait_move && met == nobody) return step(level, world, static_cast<Move>(move));
  StepEvents events;
  events.waited = move == wait_move;
  if (met != nobody) meet(level, world, met, events);
  if (level.drains) level.run_drains(world);
  return events;
}

// Moves a shot for one turn. Returns false when it has hit something or run out of range.
bool fly(const CombatLevel& level, CombatState& world, Shot& shot, StepEvents& events) {
  // Someone may have walked into it.
  if (land_shot(level, world, shot, events)) return false;
  for (int tile = 0; tile < shot.speed; ++tile) {
    shot.cell = shot.cell + toward(shot.heading);
    if (shot.range_left-- == 0 || stops_shots(level, world, shot.cell)) return false;
    if (land_shot(level, world, shot, events)) return false;
  }
  return true;
}

void move_enemies(const CombatLevel& level, CombatState& world, StepEvents& events) {
  size_t flying = 0;
  for (Shot shot : world.shots) {
    if (fly(level, world, shot, events)) world.shots[flying++] = shot;
  }
  world.shots.resize(flying);

  const auto present = static_cast<int>(world.enemies.size());
  for (int index = 0; index < present && world.status == PlayStatus::playing; ++index) {
    if (!world.enemies[index].alive) continue;
    int energy =
        world.enemies[index].energy + level.enemy_kinds[world.enemies[index].tile].kind->speed;
    for (; energy >= EnemyDefinition::usual_speed && world.enemies[index].alive;
         energy -= EnemyDefinition::usual_speed) {
      think(level, world, index, events);
    }
    world.enemies[index].energy = static_cast<int16_t>(energy);
  }
}

}  // namespace

Enemy fresh_enemy(const CombatLevel& level, Tile tile, Cell cell) {
  const EnemyDefinition& kind = *level.enemy_kinds[tile].kind;
  Enemy enemy;
  enemy.cell = cell;
  enemy.tile = tile;
  enemy.health = static_cast<int16_t>(kind.health);
  enemy.state = static_cast<uint8_t>(kind.ai.start);
  enemy.alive = true;
  return enemy;
}

int roll(DamageRange damage, Random& random) {
  return damage.least == damage.most ? damage.least : random.between(damage.least, damage.most);
}

void hurt_player(const CombatLevel& level, CombatState& world, int resource, int damage,
                 StepEvents& events) {
  const int lost = std::min<int>(damage, world.amounts[resource]);
  world.amounts[resource] = static_cast<int16_t>(world.amounts[resource] - lost);
  if (!level.vital[resource]) return;
  events.damage += lost;
  events.harm += static_cast<float>(lost) / static_cast<float>(level.cap[resource]);
  if (world.amounts[resource] == 0) world.status = PlayStatus::dead;
}

void wound(const CombatLevel& level, CombatState& world, int enemy, int damage,
           StepEvents& events) {
  Enemy& victim = world.enemies[enemy];
  victim.was_hit = true;
  if (!level.enemy_kinds[victim.tile].kind->killable || victim.health == 0) return;
  victim.health = static_cast<int16_t>(std::max(0, victim.health - damage));
  if (victim.health > 0) return;
  think(level, world, enemy, events);
  world.enemies[enemy].alive = false;
}

bool stops_shots(const CombatLevel& level, const CombatState& world, Cell cell) {
  const TileRole role = level.role(cell);
  if (role == TileRole::breakable || role == TileRole::lock)
    return is_live(level, world, level.spot_of(cell));
  return role == TileRole::solid || role == TileRole::door;
}

bool land_shot(const CombatLevel& level, CombatState& world, const Shot& shot, StepEvents& events) {
  const CompiledEnemy& shooter = level.enemy_kinds[shot.shooter];
  if (shooter.player_bonus && shot.cell == player_cell(level, world)) {
    hurt_player(level, world, shooter.kind->resource, shot.damage, events);
    return true;
  }
  const int hit = shooter.attacks_enemies ? world.enemy_at(shot.cell) : nobody;
  if (hit == nobody || !shooter.bonuses[world.enemies[hit].tile]) return false;
  wound(level, world, hit, shot.damage, events);
  return true;
}

StepEvents begin_combat(const CombatLevel& level, int entrance, Seed seed, CombatState& world) {
  const StepEvents events = begin(level, entrance, world);
  world.random = Random(seed);
  world.made_noise = world.opened_a_gate = false;
  world.shots.clear();
  world.shots.reserve(level.most_shots);
  world.enemies.clear();
  world.enemies.reserve(level.most_enemies);
  for (const Cell cell : level.enemy_starts) {
    world.enemies.push_back(fresh_enemy(level, level.squares[level.spot_of(cell)].tile, cell));
    // A faulty room may have an enemy on the cell where the player enters. That enemy is removed.
    world.enemies.back().alive = cell != player_cell(level, world);
  }
  return events;
}

StepEvents take_turn(const CombatLevel& level, CombatState& world, int move) {
  StepEvents events = move_player(level, world, move);
  if (world.enemies.empty() || world.status != PlayStatus::playing) return events;
  world.made_noise = move != wait_move;
  world.opened_a_gate = world.opened_a_gate || events.paid || events.on_hazard || events.teleported;
  move_enemies(level, world, events);
  return events;
}

}  // namespace roomsmith::topdown
