#include "sim/resource_rules.h"

#include <algorithm>

namespace roomsmith {

ResourceRules::ResourceRules(const TileSet& tiles) : start(tiles.starting_amounts()) {
  for (const Resource& resource : tiles.resources()) {
    cap[resources] = static_cast<int16_t>(resource.cap);
    drain[resources] = static_cast<int16_t>(resource.drain);
    counts_as_points[resources] = resource.points;
    vital[resources++] = resource.vital;
    drains = drains || resource.drain > 0;
  }
}

bool ResourceRules::can_afford(const Inventory& inventory, const TileBehavior& tile) const {
  for (int resource = 0; resource < resources; ++resource) {
    if (inventory.amounts[resource] - tile.price[resource] < (vital[resource] ? 1 : 0))
      return false;
  }
  return true;
}

bool ResourceRules::does_damage(const TileBehavior& tile) const {
  for (int resource = 0; resource < resources; ++resource) {
    if (vital[resource] && tile.hurt[resource] > 0) return true;
  }
  return false;
}

void ResourceRules::apply(const TileBehavior& tile, Inventory& inventory,
                          StepEvents& events) const {
  for (int resource = 0; resource < resources; ++resource) {
    const int most = cap[resource];
    const int paid = inventory.amounts[resource] - tile.price[resource];
    const int gained = std::min(most, paid + tile.gain[resource]);
    const int hurt = std::max(0, gained - tile.hurt[resource]);
    if (counts_as_points[resource]) events.points += hurt - inventory.amounts[resource];
    inventory.amounts[resource] = static_cast<int16_t>(hurt);
    if (!vital[resource]) continue;
    events.healing += static_cast<float>(gained - paid) / static_cast<float>(most);
    events.harm += static_cast<float>(gained - hurt) / static_cast<float>(most);
    events.damage += gained - hurt;
    if (hurt == 0) inventory.status = PlayStatus::dead;
  }
}

void ResourceRules::add_max_gains(const TileBehavior& tile, ResourceAmounts& amounts) const {
  for (int i = 0; tile.gains && i < resources; ++i) {
    const int gain = tile.used_up || tile.gain[i] == 0 ? tile.gain[i] : cap[i];
    amounts[i] = static_cast<int16_t>(std::min<int>(cap[i], amounts[i] + gain));
  }
}

void ResourceRules::run_drains(Inventory& inventory) const {
  for (int resource = 0; resource < resources; ++resource) {
    const int left = std::max(0, inventory.amounts[resource] - drain[resource]);
    inventory.amounts[resource] = static_cast<int16_t>(left);
    if (left == 0 && vital[resource]) inventory.status = PlayStatus::dead;
  }
}

float ResourceRules::death_risk(const Inventory& inventory) const {
  float death_risk = 0;
  for (int i = 0; i < resources; ++i) {
    if (!vital[i]) continue;
    const float missing = 1 - static_cast<float>(inventory.amounts[i]) / static_cast<float>(cap[i]);
    death_risk += missing * missing;
  }
  // Finishing lowers the risk. Otherwise a player would wander forever rather than take damage on
  // the only way out.
  return inventory.status == PlayStatus::finished ? 0.3F * death_risk : death_risk;
}

}  // namespace roomsmith
