#pragma once

#include "core/tiles/tiles.h"
#include "sim/game_rules.h"

namespace roomsmith {

// A player's resources, and whether they are still playing.
struct Inventory {
  PlayStatus status = PlayStatus::playing;
  ResourceAmounts amounts{};

  friend bool operator==(const Inventory&, const Inventory&) = default;
};

// The rules of resources, which all games share.
struct ResourceRules {
  explicit ResourceRules(const TileSet& tiles);

  // A price never takes the last point of a vital resource.
  bool can_afford(const Inventory& inventory, const TileBehavior& tile) const;
  // Whether the tile hurts a vital resource.
  bool does_damage(const TileBehavior& tile) const;
  bool gives_points(const TileBehavior& tile) const {
    for (int i = 0; tile.gains && i < resources; ++i) {
      if (counts_as_points[i] && tile.gain[i] > tile.price[i] + tile.hurt[i]) return true;
    }
    return false;
  }
  // Pays the price, then gives the gains, and then does the damage.
  void apply(const TileBehavior& tile, Inventory& inventory, StepEvents& events) const;
  // Adds the most that the tile can ever give, up to the caps. A tile that is never used up fills
  // the resources that it gives.
  void add_max_gains(const TileBehavior& tile, ResourceAmounts& amounts) const;
  void run_drains(Inventory& inventory) const;
  // How near the player is to death: the sum, over vital resources, of the squared share that is
  // missing. It is 0 at full health.
  float death_risk(const Inventory& inventory) const;

  int resources = 0;
  ResourceAmounts start{};
  ResourceAmounts cap{};
  ResourceAmounts drain{};
  std::array<bool, limits::max_resources> vital{};
  std::array<bool, limits::max_resources> counts_as_points{};
  bool drains = false;
};

}  // namespace roomsmith
