#include "agent/topdown/hints/enemy_sightings.h"

namespace roomsmith::topdown {

template <class Set>
void EnemySightings::update(const CombatLevel& level, const CombatState& world,
                            const FieldOfView<Set>& sight) {
  const Cell here = player_cell(level, world);
  nearest_ = {};
  in_sight_ = living_ = 0;
  for (size_t i = 0; i < world.enemies.size(); ++i) {
    const Enemy& enemy = world.enemies[i];
    const CompiledEnemy& compiled = level.enemy_kinds[enemy.tile];
    std::optional<Cell>& place = last_seen_[i];
    living_ += enemy.alive ? 1 : 0;
    if (!enemy.alive || compiled.kind->friendly || !sight.sees(here, enemy.cell)) {
      if (place && sight.sees(here, *place)) place.reset();
      continue;
    }
    if (compiled.kind->killable) place = enemy.cell;
    if (compiled.kind->speed == 0) continue;
    const int distance = manhattan(here, enemy.cell);
    if (in_sight_++ > 0 && distance >= nearest_.distance) continue;
    nearest_ = {enemy.cell, distance, enemy.health, enemy.memory_left > 0,
                compiled.shooting_range > 0};
  }
}

template void EnemySightings::update(const CombatLevel&, const CombatState&,
                                     const FieldOfView<CellSet>&);
template void EnemySightings::update(const CombatLevel&, const CombatState&,
                                     const FieldOfView<SmallCellSet>&);

}  // namespace roomsmith::topdown
