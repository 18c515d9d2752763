#pragma once

#include "dungeon/dungeon.h"

namespace roomsmith {

// What a dungeon's locks are paid in.
struct KeyResource {
  int resource = 0;
  int price = 0;  // of a locked door
  int gain = 0;   // of a key

  // Throws unless the key pays for the lock.
  static KeyResource of(const TileSet& tiles, const DungeonSettings& settings);
};

// What a room does to the player's keys at worst: those in free reach, less every price. Nothing
// when it can take them without end.
std::optional<int> worst_balance(const Room& room, const std::string& resource);

// The cells that can be walked to from the doors at no cost, with their steps; others are
// `unreached`.
Grid<int> steps_from_doors(const Room& room);

// Adds a key for each lock, in the zone before it, and more until every zone pays its way. False
// when there is no floor left for one.
bool add_keys(Dungeon& dungeon, const DungeonSettings& settings);

}  // namespace roomsmith
