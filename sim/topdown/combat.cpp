#include "sim/topdown/combat.h"

#include <algorithm>

#include "sim/topdown/thinking.h"

namespace roomsmith::topdown {
namespace {

void meet(const Field& field, World& world, int index, Events& events) {
  Enemy& enemy = world.enemies[index];
  const EnemyKind& kind = *field.breeds[enemy.tile].kind;
  if (kind.friendly) {
    arrive(field, world, field.spot_of(std::exchange(enemy.cell, player_cell(field, world))),
           events);
    return;
  }
  if (kind.touch) hurt_player(field, world, kind.resource, roll(kind.damage, world.random), events);
  events.struck = kind.killable;
  events.bumped = !kind.killable;
  events.kills = kind.killable && enemy.health == 1 ? 1 : 0;
  wound(field, world, index, 1, events);
}

Events move_player(const Field& field, World& world, int move) {
  const Spot to = move == wait_move ? nowhere : field.squares[world.spot].next[move];
  const int met = to == nowhere ? nobody : world.enemy_at(field.squares[to].cell);
  if (move != wait_move && met == nobody) return step(field, world, static_cast<Side>(move));
  Events events;
  events.waited = move == wait_move;
  if (met != nobody) meet(field, world, met, events);
  if (field.drains) field.run_drains(world);
  return events;
}

// False when the shot is spent.
bool fly(const Field& field, World& world, Shot& shot, Events& events) {
  // Someone may have walked into it.
  if (land_shot(field, world, shot, events)) return false;
  for (int tile = 0; tile < shot.speed; ++tile) {
    shot.cell = shot.cell + toward(shot.heading);
    if (shot.range_left-- == 0 || stops_shots(field, world, shot.cell)) return false;
    if (land_shot(field, world, shot, events)) return false;
  }
  return true;
}

void move_enemies(const Field& field, World& world, Events& events) {
  size_t flying = 0;
  for (Shot shot : world.shots) {
    if (fly(field, world, shot, events)) world.shots[flying++] = shot;
  }
  world.shots.resize(flying);

  const auto present = static_cast<int>(world.enemies.size());
  for (int index = 0; index < present && world.status == Status::playing; ++index) {
    if (!world.enemies[index].alive) continue;
    int energy = world.enemies[index].energy + field.breeds[world.enemies[index].tile].kind->speed;
    for (; energy >= EnemyKind::usual_speed && world.enemies[index].alive;
         energy -= EnemyKind::usual_speed) {
      think(field, world, index, events);
    }
    world.enemies[index].energy = static_cast<int16_t>(energy);
  }
}

}  // namespace

Enemy fresh_enemy(const Field& field, Tile tile, Cell cell) {
  const EnemyKind& kind = *field.breeds[tile].kind;
  Enemy enemy;
  enemy.cell = cell;
  enemy.tile = tile;
  enemy.health = static_cast<int16_t>(kind.health);
  enemy.state = static_cast<uint8_t>(kind.mind.start);
  enemy.alive = true;
  return enemy;
}

int roll(Damage damage, Random& random) {
  return damage.least == damage.most ? damage.least : random.between(damage.least, damage.most);
}

void hurt_player(const Field& field, World& world, int resource, int damage, Events& events) {
  const int lost = std::min<int>(damage, world.pockets[resource]);
  world.pockets[resource] = static_cast<int16_t>(world.pockets[resource] - lost);
  if (!field.vital[resource]) return;
  events.damage += lost;
  events.harm += static_cast<float>(lost) / static_cast<float>(field.cap[resource]);
  if (world.pockets[resource] == 0) world.status = Status::dead;
}

void wound(const Field& field, World& world, int enemy, int damage, Events& events) {
  Enemy& victim = world.enemies[enemy];
  victim.was_hit = true;
  if (!field.breeds[victim.tile].kind->killable || victim.health == 0) return;
  victim.health = static_cast<int16_t>(std::max(0, victim.health - damage));
  if (victim.health > 0) return;
  think(field, world, enemy, events);
  world.enemies[enemy].alive = false;
}

bool stops_shots(const Field& field, const World& world, Cell cell) {
  const Role role = field.role(cell);
  if (role == Role::breakable || role == Role::lock)
    return is_live(field, world, field.spot_of(cell));
  return role == Role::solid || role == Role::door;
}

bool land_shot(const Field& field, World& world, const Shot& shot, Events& events) {
  const Breed& shooter = field.breeds[shot.shooter];
  if (shooter.player_bonus && shot.cell == player_cell(field, world)) {
    hurt_player(field, world, shooter.kind->resource, shot.damage, events);
    return true;
  }
  const int hit = shooter.attacks_enemies ? world.enemy_at(shot.cell) : nobody;
  if (hit == nobody || !shooter.bonuses[world.enemies[hit].tile]) return false;
  wound(field, world, hit, shot.damage, events);
  return true;
}

Events begin_world(const Field& field, int entrance, Seed seed, World& world) {
  const Events events = begin(field, entrance, world);
  world.random = Random(seed);
  world.made_noise = world.opened_a_gate = false;
  world.shots.clear();
  world.shots.reserve(field.most_shots);
  world.enemies.clear();
  world.enemies.reserve(field.most_enemies);
  for (const Cell cell : field.enemy_starts) {
    world.enemies.push_back(fresh_enemy(field, field.squares[field.spot_of(cell)].tile, cell));
    // A faulty room may have one on the doorstep.
    world.enemies.back().alive = cell != player_cell(field, world);
  }
  return events;
}

Events take_turn(const Field& field, World& world, int move) {
  Events events = move_player(field, world, move);
  if (world.enemies.empty() || world.status != Status::playing) return events;
  world.made_noise = move != wait_move;
  world.opened_a_gate = world.opened_a_gate || events.paid || events.on_hazard || events.teleported;
  move_enemies(field, world, events);
  return events;
}

}  // namespace roomsmith::topdown
