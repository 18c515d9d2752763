#include "agent/topdown/sightings.h"

namespace roomsmith::topdown {

template <class Set>
void Sightings::update(const Field& field, const World& world, const Sight<Set>& sight) {
  const Cell here = player_cell(field, world);
  nearest_ = {};
  in_sight_ = living_ = 0;
  for (size_t i = 0; i < world.enemies.size(); ++i) {
    const Enemy& enemy = world.enemies[i];
    const Breed& breed = field.breeds[enemy.tile];
    std::optional<Cell>& place = last_seen_[i];
    living_ += enemy.alive ? 1 : 0;
    if (!enemy.alive || breed.kind->friendly || !sight.sees(here, enemy.cell)) {
      if (place && sight.sees(here, *place)) place.reset();
      continue;
    }
    if (breed.kind->killable) place = enemy.cell;
    if (breed.kind->speed == 0) continue;
    const int distance = manhattan(here, enemy.cell);
    if (in_sight_++ > 0 && distance >= nearest_.distance) continue;
    nearest_ = {enemy.cell, distance, enemy.health, enemy.memory_left > 0,
                breed.shooting_range > 0};
  }
}

template void Sightings::update(const Field&, const World&, const Sight<CellSet>&);
template void Sightings::update(const Field&, const World&, const Sight<SmallCellSet>&);

}  // namespace roomsmith::topdown
