#pragma once

#include "core/tiles/tiles.h"
#include "sim/game_rules.h"

namespace roomsmith {

// What a player has, and whether they still play.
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
  // Pays the price, then gives the gains, and then does the damage.
  void apply(const TileBehavior& tile, Inventory& inventory, StepEvents& events) const;
  // Adds all that the tile can ever give, up to the caps: one that is not used up fills them.
  void add_utmost_gains(const TileBehavior& tile, ResourceAmounts& amounts) const;
  void run_drains(Inventory& inventory) const;
  // How near to death the player is: 0 when well, and 1 for each vital resource that is empty.
  float peril(const Inventory& inventory) const;

  int resources = 0;
  ResourceAmounts start{};
  ResourceAmounts cap{};
  ResourceAmounts drain{};
  std::array<bool, limits::max_resources> vital{};
  bool drains = false;
};

}  // namespace roomsmith
