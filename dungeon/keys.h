#pragma once

#include "dungeon/rooms/visits.h"

namespace roomsmith {

// The resource that one pair's keys give and its locks cost. Each kind of room may have a tile set
// of its own, so the resource goes by its name.
struct KeyResource {
  std::string name;
  TileDefinition lock;
  std::string key;
  int price = 0;  // what a locked door costs
  int gain = 0;   // what a key gives
  int start = 0;
  int cap = 0;

  // Returns one for each of the settings' pairs. Throws unless each key pays for its own lock
  // alone.
  static std::vector<KeyResource> all_of(const TileSet& tiles, const DungeonSettings& settings);

  int amount_in(const ResourceAmounts& amounts, const TileSet& tiles) const;
  // Returns every price and loss in the room, or nothing if the room can take keys again and again.
  std::optional<int> cost_of(const Room& room) const;
  // Returns the cells whose tiles give the resource.
  std::vector<Cell> sources_in(const Room& room) const;
  int gain_of(const Room& room, const std::vector<Cell>& cells) const;
};

// Leaves the room with just the keys that its own locks need, where the player is sure to get them.
// Spare keys become loot. Returns false if the room has no place for a key that it needs.
bool ration_keys(DungeonRoom& placed_room, const DungeonSlot& slot,
                 const std::vector<KeyResource>& keys, const DungeonSettings& settings,
                 VisitProver& prover);

// Adds a key for each locked door, in the zone before it. Returns false when a zone has no place
// left for one.
bool add_door_keys(Dungeon& dungeon, const std::vector<KeyResource>& keys, VisitProver& prover);

}  // namespace roomsmith
