#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/curve.h"
#include "core/room.h"
#include "metrics/engagement.h"

// A dungeon is a grid of rooms of one size, joined door to door.
//
//     T=.-B      The player starts in S with the config's starting resources, and may go back
//       |        through any door. A locked door (=) costs its price once. Every lock is the only
//     S-.-.      way into its zone. The keys that can be reached for free in a zone pay for all
//       | |      that can be bought there, and for every lock that leads onward. So the player
//       .-.      cannot get stuck, whatever the order of spending.
namespace roomsmith {

enum class DungeonRoomKind : uint8_t { ordinary, start, boss, treasure };
constexpr std::array<std::string_view, 4> room_kind_names{"ordinary", "start", "boss", "treasure"};

struct DungeonSlot {
  Cell place;
  DungeonRoomKind kind = DungeonRoomKind::ordinary;
  int depth = 0;       // the number of doors between it and the start
  int zone = 0;        // 0 for the start's zone; each lock begins a new one
  unsigned doors = 0;  // a bit for each Side
};

// A door between two slots. `from` is no farther from the start than `to`.
struct DungeonSlotLink {
  int from = 0;
  int to = 0;
  Side side = Side::north;  // the side of `from` that has the door
  bool locked = false;
};

// The start is the first slot.
struct DungeonLayout {
  std::vector<DungeonSlot> slots;
  std::vector<DungeonSlotLink> links;
  Size size;
};

struct DungeonSettings {
  int rooms = 0;
  int loops = 0;
  int treasure_rooms = 0;
  int locks = 0;
  Curve difficulty;  // by depth, from 0 at the start to 1 at the boss
  // These are tile names, and are empty where the game has no such tile.
  std::string boss;
  std::string lock;
  std::string key;
  bool seal_doors = false;
  int candidates = 0;
  int64_t proof_budget = 0;
};

struct DungeonPoolRoom {
  Room room;
  PlaytestResult playtest;
  std::string label = {};  // the file that it was read from, if any
};

struct DungeonRoom {
  Room room;
  std::string source;  // the id of the room that it was made from
  size_t place_in_pool = 0;
  double wanted_difficulty = 0;
  std::vector<Cell> added_keys = {};
};

struct Dungeon {
  DungeonLayout layout;
  std::vector<DungeonRoom> placed_rooms;  // by slot
  // For each door pattern that the pool had too few of, the number of rooms whose spare doors were
  // walled up to make it.
  std::map<std::string, int> sealed = {};
};

// Names a set of Side bits, as in "north+east".
std::string door_pattern(unsigned doors);

// Lists patterns with their counts, as in "north (2), north+east (1)".
std::string list_door_patterns(const std::map<std::string, int>& counts);

}  // namespace roomsmith
