#pragma once

#include <map>
#include <string>

#include "dungeon/rooms/usable_rooms.h"

namespace roomsmith {

// The slots of a layout that no usable room fits.
struct UnfilledDungeonSlots {
  std::map<std::string, int> door_patterns;
  std::vector<int> slots;
  unsigned sides = 0;  // a bit for each Side on which one of these slots has a door
  // The kind of a slot for which some rooms have the right doors, but none can be adapted to it.
  std::optional<DungeonRoomKind> unfit_kind;
};

// Says what caused the shortage and how to fix it.
std::string describe(const UnfilledDungeonSlots& shortage, const UsableRooms& usable_rooms);

}  // namespace roomsmith
