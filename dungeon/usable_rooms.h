#pragma once

#include <span>

#include "dungeon/door_positions.h"
#include "dungeon/dungeon.h"

namespace roomsmith {

// The rooms of a pool that a dungeon can use: those that have the pool's most common size, have no
// faults, and are not duplicates.
class UsableRooms {
 public:
  struct UsableRoom {
    const DungeonPoolRoom* played = nullptr;
    unsigned doors = 0;  // a bit for each Side with a door that lines up
    bool has_other_doors = false;
  };
  struct UnusableRoom {
    const DungeonPoolRoom* played = nullptr;
    std::string reason;
  };

  // The pool must outlive this object, and its rooms must share one tile set.
  UsableRooms(std::span<const DungeonPoolRoom> pool, const DungeonSettings& settings);

  std::span<const DungeonPoolRoom> pool() const { return pool_; }
  const DungeonSettings& settings() const { return settings_; }
  const std::vector<UsableRoom>& items() const { return items_; }
  // The rooms that cannot be used, in the order of the pool.
  const std::vector<UnusableRoom>& left_out() const { return left_out_; }
  const DoorPositionTally& door_positions() const { return door_positions_; }
  bool can_serve(const UsableRoom& item, unsigned doors) const;

  // Adapts a room to a slot by walling up the doors that the slot does not have. Only the start
  // room gets a start, and the boss replaces all other enemies in its room. Returns nothing when
  // there is no place for the start or the boss, or when the result is not proved.
  std::optional<Room> fit(const UsableRoom& item, const DungeonSlot& slot) const;

 private:
  // Records the room's doors. Returns why they suit no slot, or an empty string.
  std::string note_doors(UsableRoom& item) const;

  std::span<const DungeonPoolRoom> pool_;
  const DungeonSettings& settings_;
  DoorPositionTally door_positions_;
  std::vector<UsableRoom> items_;
  std::vector<UnusableRoom> left_out_;
};

}  // namespace roomsmith
