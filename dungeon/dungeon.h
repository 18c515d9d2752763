#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/curve.h"
#include "core/room.h"
#include "dungeon/plan/plan.h"
#include "dungeon/room_shape.h"
#include "metrics/engagement.h"

// A dungeon is a grid of cells of one size. Each room covers one to four of them, and the rooms are
// joined door to door.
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
  Cell place;  // of its top left cell
  DungeonRoomKind kind = DungeonRoomKind::ordinary;
  int depth = 0;  // the number of doors between it and the start
  int zone = 0;   // 0 for the start's zone; each lock begins a new one
  DoorSet doors = 0;
  DoorSet locked_doors = 0;  // those that the player unlocks from this side
  RoomShape shape = {};
  // These two are empty without a plan.
  std::vector<std::string> room_kinds = {};  // those that may fill it, the wanted one first
  std::string part_of_plan = {};             // such as "path", or a branch's name
};

// A door between two slots. `from` is no farther from the start than `to`.
struct DungeonSlotLink {
  int from = 0;
  int to = 0;
  Side side = Side::north;  // the side of `from` that has the door
  bool locked = false;
  Cell from_cell = {};  // within each of the two rooms
  Cell to_cell = {};
  size_t lock_pair = 0;     // its index in DungeonSettings::lock_pairs
  bool is_one_way = false;  // a drop between two chunks, with no way back that is proved

  DoorPlace from_door() const { return {from_cell, side}; }
  DoorPlace to_door() const { return {to_cell, opposite(side)}; }
};

// The start is the first slot.
struct DungeonLayout {
  std::vector<DungeonSlot> slots;
  std::vector<DungeonSlotLink> links;
  Size size;
  std::vector<std::string> shortfalls =
      {};  // a sentence for each way that it differs from the plan
};

// The names of a lock's tile and of the key that opens it.
struct LockAndKey {
  std::string lock;
  std::string key;
};

struct DungeonSettings {
  int rooms = 0;
  int loops = 0;
  int treasure_rooms = 0;
  int locks = 0;
  Curve difficulty;  // by depth, from 0 at the start to 1 at the boss
  // These are tile names, and are empty where the game has no such tile.
  std::string boss;
  std::string loot;
  // The plain pair comes first, and then the colors. It is empty if no door is locked.
  std::vector<LockAndKey> lock_pairs;
  std::optional<DungeonPlan> plan;
  bool seal_doors = false;
  bool can_restart_rooms = false;  // at any time
  int candidates = 0;
  int64_t proof_budget = 0;
  // These two are for a game that joins chunks.
  Size grid;
  Tile goal = 0;
};

struct DungeonPoolRoom {
  Room room;
  PlaytestResult playtest;
  std::string label = {};                           // the file that it was read from, if any
  std::optional<RoomOrigin> origin = std::nullopt;  // set if it was made to order
  std::string planned_file = {};                    // set if the plan names it by this path

  const std::string& name_in_plan() const {
    return planned_file.empty() ? room.kind_name : planned_file;
  }
};

struct DungeonRoom {
  Room room;
  std::string source;  // the id of the room that it was made from
  size_t place_in_pool = 0;
  double wanted_difficulty = 0;
  std::vector<Cell> added_keys = {};
  std::string planned_file = {};
};

// What the doors of one LockAndKey look like and cost.
struct DoorLock {
  TileDefinition tile;
  std::string key;
  std::string resource;
  int price = 0;
};

// The chunks of a side-view dungeon as one room, with a start and a goal.
struct JoinedLevel {
  Room room;
  Cell corner;                   // of the top left chunk, inside the level's outer wall
  std::string inputs = {};       // from the start to the goal, in the letters of a recording
  std::vector<Cell> route = {};  // the same way, in sixteenths of a tile
};

struct Dungeon {
  DungeonLayout layout;
  std::vector<DungeonRoom> placed_rooms;  // by slot
  Size cell_size;                         // in tiles
  std::vector<DoorLock> door_locks = {};  // by lock pair
  // For each door pattern that the pool had too few of, the number of rooms whose spare doors were
  // walled up to make it.
  std::map<std::string, int> sealed = {};
  std::optional<JoinedLevel> level = std::nullopt;  // set in a game that joins chunks
};

// Lists patterns with their counts, as in "north (2), north+east (1)".
std::string list_door_patterns(const std::map<std::string, int>& counts);

}  // namespace roomsmith
