#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {

Snapshot TopDown::snapshot(const Field& field, const World& world) {
  Snapshot snapshot{cell(field, world), world.pockets, world.doors_open(), {}, {}, {}};
  for (const Enemy& enemy : world.enemies) {
    if (enemy.alive)
      snapshot.enemies.push_back({enemy.cell, enemy.tile, enemy.health, enemy.aim_reach > 0});
  }
  for (const Shot& shot : world.shots) snapshot.shots.push_back(shot.cell);
  for (Spot spot = 0; spot < field.size.area(); ++spot) {
    if (!is_live(field, world, spot)) snapshot.used_up.push_back(field.squares[spot].cell);
  }
  return snapshot;
}

}  // namespace roomsmith::topdown
