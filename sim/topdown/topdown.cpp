#include "sim/topdown/topdown.h"

namespace roomsmith::topdown {

GameSnapshot TopDownRules::snapshot(const CombatLevel& level, const CombatState& world) {
  GameSnapshot snapshot{cell(level, world), world.amounts, world.doors_open(), {}, {}, {}};
  for (const Enemy& enemy : world.enemies) {
    if (enemy.alive)
      snapshot.enemies.push_back({enemy.cell, enemy.tile, enemy.health, enemy.aim_reach > 0});
  }
  for (const Shot& shot : world.shots) snapshot.shots.push_back(shot.cell);
  for (int length = 1; length <= world.shot_length; ++length)
    snapshot.player_shot.push_back(snapshot.player + heading_of(world.last_action) * length);
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    const Tile tile = tile_at(level, world, spot);
    const Cell place = level.squares[spot].cell;
    if (tile == level.bare_floor) {
      snapshot.used_up.push_back(place);
    } else if (tile != level.squares[spot].tile) {
      snapshot.changed.push_back({place, tile});
    }
    if (!is_open(level, world, level.behaviors[tile])) snapshot.shut.push_back(place);
  }
  if (!level.has_mechanics) return snapshot;
  for (const Block block : world.board.blocks)
    snapshot.blocks.push_back({level.squares[block.spot].cell, block.tile});
  snapshot.signals = signals_on(level, world, (uint64_t{1} << level.tiles->signals().size()) - 1);
  return snapshot;
}

}  // namespace roomsmith::topdown
