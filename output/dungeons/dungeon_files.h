#pragma once

#include <string>
#include <vector>

#include "dungeon/dungeon.h"
#include "output/editors/editor_level.h"
#include "output/rooms/room_json.h"

namespace roomsmith {

// Merges the config's metadata with what the room had in the pool. `stored` has the form of
// RoomMetadata::stored. The room's tags come before the config's, and its origin lists the doors
// that it has in the dungeon.
RoomMetadata placed_room_metadata(RoomMetadata configs, const std::string& stored,
                                  const Room& placed_room);

// `rooms` holds each slot's JSON room.
std::vector<EditorLevel> dungeon_levels(const Dungeon& dungeon,
                                        const std::vector<std::string>& rooms);

std::string dungeon_json(const Dungeon& dungeon, const std::vector<std::string>& rooms, Seed seed);

}  // namespace roomsmith
