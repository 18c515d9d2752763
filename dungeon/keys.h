#pragma once

#include "dungeon/dungeon.h"

namespace roomsmith {

// The resource that keys give and locked doors cost.
struct KeyResource {
  int resource = 0;
  int price = 0;  // what a locked door costs
  int gain = 0;   // what a key gives

  // Throws unless the key pays for the lock.
  static KeyResource of(const TileSet& tiles, const DungeonSettings& settings);
};

// Returns the worst-case change that a room makes to the player's keys: those that can be reached
// for free, minus every price and loss. Returns nothing when the room can take keys repeatedly.
std::optional<int> worst_key_balance(const Room& room, const std::string& resource);

// Returns the number of steps from the doors to each cell that can be reached at no cost. Other
// cells hold `unreached`.
Grid<int> steps_from_doors(const Room& room);

// Adds a key for each lock in the zone before it, and more keys until every zone covers its own
// costs. Returns false when there is no free floor left for a key.
bool add_keys(Dungeon& dungeon, const DungeonSettings& settings);

}  // namespace roomsmith
