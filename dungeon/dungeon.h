#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/curve.h"
#include "core/room.h"
#include "metrics/engagement.h"

// Rooms of one size on a grid, joined door to door.
//
//     T=.-B      The player starts in S with the config's starting resources, and may go back
//     through any
//       |        door. A locked door (=) takes its price once. Every lock is the only way into its
//     S-.-.      zone, and the keys in free reach of each zone pay for all that can be bought in it
//       | |      and for every lock that leads on. So no order of spending strands the player.
//       .-.
namespace roomsmith {

enum class DungeonRoomKind : uint8_t { ordinary, start, boss, treasure };
constexpr std::array<std::string_view, 4> room_kind_names{"ordinary", "start", "boss", "treasure"};

struct RoomSlot {
  Cell place;
  DungeonRoomKind kind = DungeonRoomKind::ordinary;
  int depth = 0;       // doors from the start
  int zone = 0;        // the start's is 0, and each lock begins another
  unsigned doors = 0;  // a bit for each Side
};

// `from` is no farther from the start than `to`.
struct DoorLink {
  int from = 0;
  int to = 0;
  Side side = Side::north;  // of `from`
  bool locked = false;
};

// The start is the first slot.
struct DungeonLayout {
  std::vector<RoomSlot> slots;
  std::vector<DoorLink> links;
  Size size;
};

struct DungeonSettings {
  int rooms = 0;
  int loops = 0;
  int treasure_rooms = 0;
  int locks = 0;
  Curve difficulty;  // over the share of the way to the boss
  // Tiles by name; empty where the game has none.
  std::string boss;
  std::string lock;
  std::string key;
  bool seal_doors = false;
  int candidates = 0;
  int64_t proof_budget = 0;
};

struct PlayedRoom {
  Room room;
  PlaytestResult playtest;
  std::string label = {};  // the file that it was read from, if any
};

struct PlacedRoom {
  Room room;
  std::string source;  // the id of the room that it was made from
  size_t place_in_pool = 0;
  double wanted_difficulty = 0;
  std::vector<Cell> added_keys = {};
};

struct Dungeon {
  DungeonLayout layout;
  std::vector<PlacedRoom> placed_rooms;  // by slot
  // For each door pattern that the pool had too few of: the rooms that had doors walled up.
  std::map<std::string, int> sealed = {};
};

// "north+east"
std::string door_pattern(unsigned doors);

// "north (2), north+east (1)"
std::string list_door_patterns(const std::map<std::string, int>& counts);

}  // namespace roomsmith
