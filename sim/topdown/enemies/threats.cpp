#include "sim/topdown/enemies/threats.h"

#include <algorithm>
#include <bit>

namespace roomsmith::topdown {
namespace {

// Whether a shot from `from` would come to `cell` within so many tiles.
bool reaches(const CombatLevel& level, const CombatState& world, Cell from, Cell step, int tiles,
             Cell cell) {
  const int distance = manhattan(from, cell);
  if (distance > tiles || from + step * distance != cell) return false;
  for (int i = 1; i < distance; ++i) {
    if (stops_shots(level, world, from + step * i)) return false;
  }
  return true;
}

// Returns where the move's first step leaves the player.
Cell judge_step(const CombatLevel& level, const CombatState& world, int move, MoveThreat& threat) {
  const Cell here = player_cell(level, world);
  const CellIndex to = level.neighbor(world.spot, heading_of(move));
  threat.blocked = level.has_mechanics
                       ? !can_move(level, world, heading_of(move), world.context)
                       : !can_enter(level, world, level.moves.targets(world.spot)[move]);
  if (threat.blocked) return here;
  const TileBehavior& tile = behavior_at(level, world, to);
  threat.has_effect = level.has_gameplay_effect(tile);
  for (int i = 0; tile.hurts && i < level.resources; ++i) {
    if (level.vital[i])
      threat.tile += static_cast<float>(tile.hurt[i]) / static_cast<float>(level.cap[i]);
  }
  return level.squares[to].cell;
}

// Returns false if the enemy is a friend, whom the player only swaps places with.
bool judge_attack(const CombatLevel& level, const Enemy& enemy, int action, MoveThreat& threat) {
  const CompiledEnemy& compiled = level.enemy_kinds[enemy.tile];
  if (compiled.kind->friendly) return false;
  threat.attacks = compiled.kind->killable;
  threat.blocked = !threat.attacks;
  threat.kills = threat.attacks && enemy.health == 1;
  threat.tile = compiled.kind->touch && !is_shot(action) ? compiled.harm : 0;
  return true;
}

void judge_enemy(const CombatLevel& level, const CombatState& world, const Enemy& enemy, Cell end,
                 MoveThreat& threat) {
  const CompiledEnemy& compiled = level.enemy_kinds[enemy.tile];
  const Cell offset = end - enemy.cell;
  if (offset.x != 0 && offset.y != 0) return;
  if (enemy.aim_reach > 0) {
    if (reaches(level, world, enemy.cell, toward(enemy.aim), enemy.aim_reach, end))
      threat.shots += compiled.harm;
    return;
  }
  if (compiled.strikes && manhattan(offset, {}) == 1) threat.blows += compiled.harm;
  const Cell step{std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
  threat.in_line_of_fire |= reaches(level, world, enemy.cell, step, compiled.shooting_range, end);
}

// `met` is the enemy that the action runs into. `for_each_enemy` visits the index of each enemy
// that may matter, in order.
template <class ForEachEnemy>
MoveThreat threat_among(const CombatLevel& level, const CombatState& world, int action, int met,
                        ForEachEnemy for_each_enemy) {
  MoveThreat threat;
  Cell end = player_cell(level, world);
  if (action != wait_move &&
      (met == nobody || !judge_attack(level, world.enemies[met], action, threat))) {
    threat.blocked = is_shot(action);
    if (!is_shot(action)) end = judge_step(level, world, action, threat);
  }
  if (level.is_door(level.spot_of(end))) return threat;
  for_each_enemy([&](int index) {
    const Enemy& enemy = world.enemies[index];
    if (enemy.alive && level.enemy_kinds[enemy.tile].player_bonus &&
        !(threat.kills && index == met))
      judge_enemy(level, world, enemy, end, threat);
  });
  for (const Shot& shot : world.shots) {
    const CompiledEnemy& shooter = level.enemy_kinds[shot.shooter];
    const int tiles = std::min(shot.speed, shot.range_left);
    if (shooter.player_bonus &&
        reaches(level, world, shot.cell, toward(shot.heading), tiles, end)) {
      threat.shots +=
          static_cast<float>(shot.damage) / static_cast<float>(level.cap[shooter.kind->resource]);
    }
  }
  return threat;
}

}  // namespace

void update_threats(const CombatLevel& level, const CombatState& world, ThreatsByMove& threats) {
  const Cell here = player_cell(level, world);
  const auto could_reach = [&](const Enemy& enemy) {
    const Cell offset = enemy.cell - here;
    if (std::min(std::abs(offset.x), std::abs(offset.y)) > 1) return false;
    const int reach =
        std::max<int>({1, enemy.aim_reach, level.enemy_kinds[enemy.tile].shooting_range});
    return enemy.alive && manhattan(offset, {}) <= reach + 1;
  };
  constexpr size_t most_near = 16;
  std::array<int, most_near> near;
  size_t near_count = 0;
  for (int index = 0; index < std::ssize(world.enemies); ++index) {
    if (!could_reach(world.enemies[index])) continue;
    if (near_count == most_near) {
      threats = threats_in_full(level, world);
      return;
    }
    near[near_count++] = index;
  }
  // Mechanics can open and shut a way, so `surroundings` does not hold for such levels.
  if (level.has_mechanics || !world.shots.empty() || near_count > 0) {
    const auto for_each_near = [&](auto visit) {
      std::for_each_n(near.begin(), near_count, visit);
    };
    threats.notable = (1 << move_count) - 1;
    for (int move = 0; move < move_count; ++move) {
      int met = nobody;
      for_each_near([&](int index) {
        if (move != wait_move && met == nobody && world.enemies[index].cell == here + compass[move])
          met = index;
      });
      threats.by_move[move] = threat_among(level, world, move, met, for_each_near);
    }
    return;
  }
  const CombatLevel::Surroundings around = level.surroundings[world.spot];
  threats.by_move = {};
  threats.notable = around.special;
  for (int move = 0; move < wait_move; ++move)
    threats.by_move[move].blocked = (around.shut >> move & 1) != 0;
  for (unsigned left = around.special; left != 0; left &= left - 1) {
    const int move = std::countr_zero(left);
    judge_step(level, world, move, threats.by_move[move]);
  }
}

ThreatsByMove threats_in_full(const CombatLevel& level, const CombatState& world) {
  ThreatsByMove threats{{}, (1 << move_count) - 1};
  for (int move = 0; move < move_count; ++move)
    threats.by_move[move] = threat_of(level, world, move);
  return threats;
}

MoveThreat threat_of(const CombatLevel& level, const CombatState& world, int action) {
  const int met = action == wait_move ? nobody : enemy_met_by(level, world, action);
  return threat_among(level, world, action, met, [&](auto visit) {
    for (int index = 0; index < std::ssize(world.enemies); ++index) visit(index);
  });
}

}  // namespace roomsmith::topdown
