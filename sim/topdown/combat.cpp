#include "sim/topdown/combat.h"

#include <algorithm>

#include "sim/topdown/enemies/ai_runner.h"

namespace roomsmith::topdown {
namespace {

// Tells the mechanics where the enemies stand, and whether any is left to defeat.
void note_enemies(const CombatLevel& level, CombatState& world) {
  world.context.bodies.clear();
  world.board.is_cleared = true;
  for (const Enemy& enemy : world.enemies) {
    if (enemy.alive) world.context.bodies.push_back(level.spot_of(enemy.cell));
    if (is_to_be_defeated(level, enemy)) world.board.is_cleared = false;
  }
}

void note_fight(const CombatLevel& level, CombatState& world, StepEvents& events) {
  const bool was_cleared = world.board.is_cleared;
  note_enemies(level, world);
  events.met_requirement |=
      !was_cleared && world.board.is_cleared && level.waits_for(cleared_signal);
  finish_by_signal(level, world);
}

void strike(const CombatLevel& level, CombatState& world, int index, StepEvents& events) {
  const Enemy& enemy = world.enemies[index];
  const bool is_killable = level.enemy_kinds[enemy.tile].kind->killable;
  events.struck = is_killable;
  events.bumped = !is_killable;
  events.kills = is_killable && enemy.health == 1 ? 1 : 0;
  wound(level, world, index, 1, events);
}

StepEvents walk(const CombatLevel& level, CombatState& world, int action) {
  if (level.has_mechanics)
    return step_with_mechanics(level, world, heading_of(action), world.context);
  return step(level, world, static_cast<Move>(action));
}

StepEvents swap_with_friend(const CombatLevel& level, CombatState& world, int index, int action) {
  const Cell theirs = std::exchange(world.enemies[index].cell, player_cell(level, world));
  world.enemies[index].is_dozing = false;
  if (level.has_mechanics) note_enemies(level, world);
  const StepEvents events = walk(level, world, action);
  if (events.bumped) world.enemies[index].cell = theirs;
  return events;
}

// Returns how many tiles the player's shot flies, and sets `hit` to the enemy that it ends at.
int trace_shot(const CombatLevel& level, const CombatState& world, Cell heading, int& hit) {
  hit = nobody;
  for (int length = 1; length <= level.shot_range; ++length) {
    const Cell cell = player_cell(level, world) + heading * length;
    const int met = world.enemy_at(cell);
    if (met != nobody && !level.enemy_kinds[world.enemies[met].tile].kind->friendly) {
      hit = met;
      return length;
    }
    if (stops_shots(level, world, cell)) return length - 1;
  }
  return level.shot_range;
}

StepEvents move_player(const CombatLevel& level, CombatState& world, int action) {
  const bool walks = is_straight(action) || (is_diagonal(action) && level.has_diagonals);
  int met = walks ? enemy_met_by(level, world, action) : nobody;
  if (walks && met == nobody) return walk(level, world, action);
  if (is_shot(action)) world.shot_length = trace_shot(level, world, heading_of(action), met);
  StepEvents events;
  events.waited = action == wait_move;
  events.bumped = !events.waited;
  if (met != nobody) {
    const EnemyDefinition& kind = *level.enemy_kinds[world.enemies[met].tile].kind;
    if (kind.friendly) return swap_with_friend(level, world, met, action);
    if (kind.touch && walks)
      hurt_player(level, world, kind.resource, roll(kind.damage, world.random), events);
    strike(level, world, met, events);
    if (level.has_mechanics) note_fight(level, world, events);
  }
  if (level.drains && world.status != PlayStatus::finished) level.run_drains(world);
  return events;
}

StepEvents set_up(const CombatLevel& level, CombatState& world) {
  world.made_noise = world.opened_a_gate = false;
  world.shots.clear();
  world.enemies.clear();
  const Cell player = level.squares[level.entrances[world.entrance].spot].cell;
  for (const Cell cell : level.enemy_starts) {
    world.enemies.push_back(fresh_enemy(level, level.squares[level.spot_of(cell)].tile, cell));
    // A faulty room may have an enemy on the cell where the player enters. That enemy is removed.
    world.enemies.back().alive = cell != player;
  }
  if (level.has_mechanics) note_enemies(level, world);
  return begin(level, world.entrance, world);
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
    const Enemy& enemy = world.enemies[index];
    if (!enemy.alive) continue;
    const CompiledEnemy& compiled = level.enemy_kinds[enemy.tile];
    int energy = enemy.energy + compiled.kind->speed;
    if (enemy.is_dozing &&
        manhattan(enemy.cell, player_cell(level, world)) > compiled.waking_distance)
      energy %= EnemyDefinition::usual_speed;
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
  enemy.cell = enemy.home = cell;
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
  victim.is_dozing = false;
  if (!level.enemy_kinds[victim.tile].kind->killable || victim.health == 0) return;
  victim.health = static_cast<int16_t>(std::max(0, victim.health - damage));
  if (victim.health > 0) return;
  think(level, world, enemy, events);
  world.enemies[enemy].alive = false;
}

bool stops_shots(const CombatLevel& level, const CombatState& world, Cell cell) {
  return !level.size.contains(cell) || is_obstructed(level, world, level.spot_of(cell));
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

int enemy_met_by(const CombatLevel& level, const CombatState& world, int action) {
  if (world.enemies.empty()) return nobody;
  const Cell heading = heading_of(action);
  int met = nobody;
  if (is_shot(action)) {
    trace_shot(level, world, heading, met);
  } else if (is_straight(action) ||
             has_open_corner(level, world, world.spot, heading, world.context)) {
    met = world.enemy_at(player_cell(level, world) + heading);
  }
  return met;
}

bool is_to_be_defeated(const CombatLevel& level, const Enemy& enemy) {
  const EnemyDefinition& kind = *level.enemy_kinds[enemy.tile].kind;
  return enemy.alive && kind.killable && !kind.friendly;
}

bool can_restart(const CombatLevel& level, const CombatState& world) {
  return level.reset == ResetRule::any_time || (level.reset == ResetRule::on_leaving &&
                                                world.spot == level.entrances[world.entrance].spot);
}

StepEvents begin_combat(const CombatLevel& level, int entrance, Seed seed, CombatState& world) {
  world.random = Random(seed);
  world.entrance = entrance;
  world.last_action = wait_move;
  world.shot_length = 0;
  world.shots.reserve(level.most_shots);
  world.enemies.reserve(level.most_enemies);
  world.context.prepare(level, level.most_enemies);
  return set_up(level, world);
}

StepEvents take_turn(const CombatLevel& level, CombatState& world, int action) {
  world.last_action = action;
  world.shot_length = 0;
  world.context.trail.clear();
  if (action == restart_action && can_restart(level, world)) {
    set_up(level, world);
    return {.restarted = true};
  }
  StepEvents events = move_player(level, world, action);
  if (world.enemies.empty() || world.status != PlayStatus::playing) return events;
  world.made_noise = action != wait_move;
  world.opened_a_gate = world.opened_a_gate || events.paid || events.on_hazard || events.teleported;
  move_enemies(level, world, events);
  if (level.has_mechanics) note_fight(level, world, events);
  return events;
}

}  // namespace roomsmith::topdown
