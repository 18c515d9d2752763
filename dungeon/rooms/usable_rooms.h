#pragma once

#include <span>

#include "dungeon/keys.h"
#include "dungeon/rooms/door_positions.h"

namespace roomsmith {

// The rooms of a pool that a dungeon can use: those that fit its grid, have no faults, and are not
// duplicates. It remembers the rooms that it has fitted, so one thread at a time may use it.
class UsableRooms {
 public:
  struct UsableRoom {
    const DungeonPoolRoom* played = nullptr;
    RoomShape shape = {};
    DoorSet doors = 0;  // those that line up
    bool has_other_doors = false;
  };
  struct UnusableRoom {
    const DungeonPoolRoom* played = nullptr;
    std::string reason;
  };

  // The pool and the settings must outlive this object. `tiles` has the settings' locks and keys.
  // The size of a cell is the pool's most common size, unless it is given.
  UsableRooms(std::span<const DungeonPoolRoom> pool, const DungeonSettings& settings,
              const TileSet& tiles, std::optional<Size> cell_size = std::nullopt);

  std::span<const DungeonPoolRoom> pool() const { return pool_; }
  const DungeonSettings& settings() const { return settings_; }
  Size cell_size() const { return cell_size_; }
  const std::vector<KeyResource>& keys() const { return keys_; }
  VisitProver& prover() { return prover_; }
  const std::vector<UsableRoom>& items() const { return items_; }
  // The rooms that cannot be used, in the order of the pool.
  const std::vector<UnusableRoom>& left_out() const { return left_out_; }
  const DoorPositionTally& door_positions() const { return door_positions_; }
  // Whether the room has the slot's shape and doors, and a kind that the slot allows.
  bool can_serve(const UsableRoom& item, const DungeonSlot& slot) const;

  // Adapts one of the items to a slot. It walls up the doors that the slot does not have, rations
  // the keys, and gives the start, the boss's room and a treasure room what they need. Returns
  // nothing when that cannot be done, or when the result is not proved.
  const std::optional<DungeonRoom>& fit(size_t item, const DungeonSlot& slot);

 private:
  // Returns why a room cannot be in a dungeon regardless of its doors, or an empty string.
  std::string flaw_of(const DungeonPoolRoom& played) const;
  // Records the room's doors. Returns why they suit no slot, or an empty string.
  std::string note_doors(UsableRoom& item) const;
  // Returns nothing for a door that does not line up.
  std::optional<DoorPlace> joining_place(const Door& door, const RoomShape& shape) const;

  std::span<const DungeonPoolRoom> pool_;
  const DungeonSettings& settings_;
  Size cell_size_;
  std::vector<KeyResource> keys_;
  VisitProver prover_;
  DoorPositionTally door_positions_;
  std::vector<UsableRoom> items_;
  std::vector<UnusableRoom> left_out_;
  std::map<std::tuple<size_t, DoorSet, DoorSet, DungeonRoomKind>, std::optional<DungeonRoom>>
      fitted_;
};

}  // namespace roomsmith
