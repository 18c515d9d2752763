#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {

GameSnapshot TopDownRules::snapshot(const CombatLevel& level, const CombatState& world) {
  GameSnapshot snapshot{cell(level, world), world.amounts, world.doors_open(), {}, {}, {}};
  for (const Enemy& enemy : world.enemies) {
    if (enemy.alive)
      snapshot.enemies.push_back({enemy.cell, enemy.tile, enemy.health, enemy.aim_reach > 0});
  }
  for (const Shot& shot : world.shots) snapshot.shots.push_back(shot.cell);
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (!is_live(level, world, spot)) snapshot.used_up.push_back(level.squares[spot].cell);
  }
  return snapshot;
}

}  // namespace roomsmith::topdown
