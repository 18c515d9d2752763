// The referee judges a dungeon by its dungeon.json alone, and shares no code with dungeon/ or sim/.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith::test {

// It checks these things:
// - No rooms overlap, every door meets another, and the links are the doors that meet.
// - From each door of each room, a player with nothing to spend can leave by every door, that one
//   included. That holds for a fresh room and a looted one, with its locked doors open and shut.
// - A player who wastes keys on every lock in every room can still open each locked door. It tries
//   every order for up to ten locked doors, and for more the extreme orders and some at random.
// - There are at most two keys more than locks, the start is safe, treasure rooms hold treasure,
// the
//   boss is the farthest room, and no room comes twice.
class DungeonReferee {
 public:
  // Returns what is wrong with the dungeon, or an empty string.
  std::string objection(const Json& dungeon);

  // What it has found out about a room. It keeps these from one dungeon to the next.
  struct RoomFindings {
    std::string objection;
    std::map<std::string, int> sure_gains;  // by resource, for keys only
  };

 private:
  std::map<std::string, RoomFindings> findings_;
};

std::string dungeon_objection(const JsonNode& dungeon);

// Whether the room has an empty dead end where the JSON room that it was made from had none.
bool has_new_stub(const Json& room, const Json& source);

}  // namespace roomsmith::test
