#pragma once

#include "dungeon/shortage.h"

namespace roomsmith {

// Assigns a different room to each slot, by bipartite matching with augmenting paths. Each slot
// takes the best room that still leaves a room for the others.
class RoomAssignment {
 public:
  RoomAssignment(UsableRooms& usable_rooms, const DungeonLayout& layout, Seed seed);

  // Fills the slots, and returns those that are left without a room.
  UnfilledDungeonSlots assign_all();
  // Every slot must be filled. The keys of the locked doors are still to be added.
  Dungeon dungeon();

 private:
  static constexpr int unassigned = -1;

  bool assign(int slot, std::vector<bool>& tried);
  bool suits(int slot, int item);
  void prefer_fresh_pieces(int slot);

  UsableRooms& usable_rooms_;
  const DungeonLayout& layout_;
  std::vector<std::vector<std::pair<double, int>>>
      choices_;                        // by slot: costs and rooms, best first
  std::vector<int> holders_;           // for each usable room, the slot that it fills
  std::vector<uint64_t> hashes_;       // for each slot, that of its room as fitted
  bool takes_second_choices_ = false;  // of kind
};

}  // namespace roomsmith
