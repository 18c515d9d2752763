#include "sim/economy.h"

#include <algorithm>

namespace roomsmith {

Economy::Economy(const TileSet& tiles) : start(tiles.starting_pockets()) {
  for (const Resource& resource : tiles.resources()) {
    cap[resources] = static_cast<int16_t>(resource.cap);
    drain[resources] = static_cast<int16_t>(resource.drain);
    vital[resources++] = resource.vital;
    drains = drains || resource.drain > 0;
  }
}

bool Economy::can_afford(const Purse& purse, const Behavior& tile) const {
  for (int resource = 0; resource < resources; ++resource) {
    if (purse.pockets[resource] - tile.price[resource] < (vital[resource] ? 1 : 0)) return false;
  }
  return true;
}

bool Economy::does_damage(const Behavior& tile) const {
  for (int resource = 0; resource < resources; ++resource) {
    if (vital[resource] && tile.hurt[resource] > 0) return true;
  }
  return false;
}

void Economy::apply(const Behavior& tile, Purse& purse, Events& events) const {
  for (int resource = 0; resource < resources; ++resource) {
    const int most = cap[resource];
    const int paid = purse.pockets[resource] - tile.price[resource];
    const int gained = std::min(most, paid + tile.gain[resource]);
    const int hurt = std::max(0, gained - tile.hurt[resource]);
    purse.pockets[resource] = static_cast<int16_t>(hurt);
    if (!vital[resource]) continue;
    events.healing += static_cast<float>(gained - paid) / static_cast<float>(most);
    events.harm += static_cast<float>(gained - hurt) / static_cast<float>(most);
    events.damage += gained - hurt;
    if (hurt == 0) purse.status = Status::dead;
  }
}

void Economy::run_drains(Purse& purse) const {
  for (int resource = 0; resource < resources; ++resource) {
    const int left = std::max(0, purse.pockets[resource] - drain[resource]);
    purse.pockets[resource] = static_cast<int16_t>(left);
    if (left == 0 && vital[resource]) purse.status = Status::dead;
  }
}

float Economy::peril(const Purse& purse) const {
  float peril = 0;
  for (int i = 0; i < resources; ++i) {
    if (!vital[i]) continue;
    const float missing = 1 - static_cast<float>(purse.pockets[i]) / static_cast<float>(cap[i]);
    peril += missing * missing;
  }
  // Getting out is a relief, or a player would wander for ever rather than pay for the only way.
  return purse.status == Status::finished ? 0.3F * peril : peril;
}

}  // namespace roomsmith
