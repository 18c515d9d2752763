#pragma once

#include <span>

#include "dungeon/door_positions.h"
#include "dungeon/dungeon.h"

namespace roomsmith {

// The rooms of a pool that can lie side by side: those of its commonest size that are sound
// and different.
class UsableRooms {
 public:
  struct UsableRoom {
    const PlayedRoom* played = nullptr;
    unsigned doors = 0;  // a bit for each Side with a door that lines up
    bool has_other_doors = false;
  };
  struct UnusableRoom {
    const PlayedRoom* played = nullptr;
    std::string reason;
  };

  // The pool, all under one tile set, must outlive this.
  UsableRooms(std::span<const PlayedRoom> pool, const DungeonSettings& settings);

  std::span<const PlayedRoom> pool() const { return pool_; }
  const DungeonSettings& settings() const { return settings_; }
  const std::vector<UsableRoom>& items() const { return items_; }
  // Every other room of the pool, in its order.
  const std::vector<UnusableRoom>& left_out() const { return left_out_; }
  const DoorPositions& doorways() const { return doorways_; }
  bool can_serve(const UsableRoom& item, unsigned doors) const;

  // With every other door walled up, and with no start but in the start room, and the boss alone in
  // its own. Nothing when it has no place for them, or is not proved.
  std::optional<Room> fit(const UsableRoom& item, const RoomSlot& slot) const;

 private:
  // Returns why the room can serve no slot, or nothing.
  std::string note_doors(UsableRoom& item) const;

  std::span<const PlayedRoom> pool_;
  const DungeonSettings& settings_;
  DoorPositions doorways_;
  std::vector<UsableRoom> items_;
  std::vector<UnusableRoom> left_out_;
};

}  // namespace roomsmith
