#pragma once

#include "core/tiles.h"
#include "sim/game.h"

namespace roomsmith {

// What a player has, and whether they still play.
struct Purse {
  Status status = Status::playing;
  Pockets pockets{};

  friend bool operator==(const Purse&, const Purse&) = default;
};

// The rules of resources, which all games share.
struct Economy {
  explicit Economy(const TileSet& tiles);

  // A price never takes the last point of a vital resource.
  bool can_afford(const Purse& purse, const Behavior& tile) const;
  // Whether the tile hurts a vital resource.
  bool does_damage(const Behavior& tile) const;
  // Pays the price, then gives the gains, and then does the damage.
  void apply(const Behavior& tile, Purse& purse, Events& events) const;
  void run_drains(Purse& purse) const;
  // How near to death the player is: 0 when well, and 1 for each vital resource that is empty.
  float peril(const Purse& purse) const;

  int resources = 0;
  Pockets start{};
  Pockets cap{};
  Pockets drain{};
  std::array<bool, limits::max_resources> vital{};
  bool drains = false;
};

}  // namespace roomsmith
