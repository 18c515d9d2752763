#include "sim/topdown/threats.h"

#include <algorithm>
#include <bit>

namespace roomsmith::topdown {
namespace {

// Whether a shot from `from` would come to `cell` within so many tiles.
bool reaches(const Field& field, const World& world, Cell from, Cell step, int tiles, Cell cell) {
  const int distance = manhattan(from, cell);
  if (distance > tiles || from + step * distance != cell) return false;
  for (int i = 1; i < distance; ++i) {
    if (stops_shots(field, world, from + step * i)) return false;
  }
  return true;
}

// Returns where the move leaves the player.
Cell judge_step(const Field& field, const World& world, int move, bool is_near_danger,
                Threat& threat) {
  const Cell here = player_cell(field, world);
  const Spot to = field.squares[world.spot].next[move];
  threat.blocked = !can_enter(field, world, to);
  if (threat.blocked) return here;
  const int met = is_near_danger ? world.enemy_at(here + compass[move]) : nobody;
  if (met != nobody && !field.breeds[world.enemies[met].tile].kind->friendly) {
    const Breed& breed = field.breeds[world.enemies[met].tile];
    threat.attacks = breed.kind->killable;
    threat.blocked = !threat.attacks;
    threat.kills = threat.attacks && world.enemies[met].health == 1;
    threat.tile = breed.kind->touch ? breed.harm : 0;
    return here;
  }
  const Behavior& tile = field.behavior(to);
  threat.has_effect = field.is_more_than_loot(tile) && is_live(field, world, to);
  for (int i = 0; threat.has_effect && tile.hurts && i < field.resources; ++i) {
    if (field.vital[i])
      threat.tile += static_cast<float>(tile.hurt[i]) / static_cast<float>(field.cap[i]);
  }
  return here + compass[move];
}

void judge_enemy(const Field& field, const World& world, const Enemy& enemy, Cell end,
                 Threat& threat) {
  const Breed& breed = field.breeds[enemy.tile];
  const Cell offset = end - enemy.cell;
  if (offset.x != 0 && offset.y != 0) return;
  if (enemy.aim_reach > 0) {
    if (reaches(field, world, enemy.cell, toward(enemy.aim), enemy.aim_reach, end))
      threat.shots += breed.harm;
    return;
  }
  if (breed.strikes && manhattan(offset, {}) == 1) threat.blows += breed.harm;
  const Cell step{std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
  threat.in_line_of_fire |= reaches(field, world, enemy.cell, step, breed.shooting_range, end);
}

}  // namespace

void update_threats(const Field& field, const World& world, Threats& threats) {
  const Cell here = player_cell(field, world);
  const auto could_reach = [&](const Enemy& enemy) {
    const Cell offset = enemy.cell - here;
    const int reach = std::max<int>({1, enemy.aim_reach, field.breeds[enemy.tile].shooting_range});
    return enemy.alive && manhattan(offset, {}) <= reach + 1 &&
           std::min(std::abs(offset.x), std::abs(offset.y)) <= 1;
  };
  const bool is_near_danger =
      !world.shots.empty() || std::ranges::any_of(world.enemies, could_reach);
  if (is_near_danger) {
    threats = threats_in_full(field, world);
    return;
  }
  const Field::Surroundings around = field.surroundings[world.spot];
  threats.by_move = {};
  threats.notable = around.special;
  for (int move = 0; move < wait_move; ++move)
    threats.by_move[move].blocked = (around.shut >> move & 1) != 0;
  for (unsigned left = around.special; left != 0; left &= left - 1) {
    const int move = std::countr_zero(left);
    judge_step(field, world, move, false, threats.by_move[move]);
  }
}

Threats threats_in_full(const Field& field, const World& world) {
  const Cell here = player_cell(field, world);
  Threats threats{{}, (1 << move_count) - 1};
  for (int move = 0; move < move_count; ++move) {
    Threat& threat = threats.by_move[move];
    const Cell end = move == wait_move ? here : judge_step(field, world, move, true, threat);
    if (field.is_door(field.spot_of(end))) continue;
    for (const Enemy& enemy : world.enemies) {
      if (!enemy.alive || !field.breeds[enemy.tile].player_bonus) continue;
      if (threat.kills && enemy.cell == here + compass[move]) continue;
      judge_enemy(field, world, enemy, end, threat);
    }
    for (const Shot& shot : world.shots) {
      const Breed& shooter = field.breeds[shot.shooter];
      const int tiles = std::min(shot.speed, shot.range_left);
      if (shooter.player_bonus &&
          reaches(field, world, shot.cell, toward(shot.heading), tiles, end)) {
        threat.shots +=
            static_cast<float>(shot.damage) / static_cast<float>(field.cap[shooter.kind->resource]);
      }
    }
  }
  return threats;
}

}  // namespace roomsmith::topdown
