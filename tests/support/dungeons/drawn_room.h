// A room as the dungeon referee sees it: read from its JSON alone, and played by a second
// implementation of docs/mechanics.md that shares no code with the product.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith::test {

struct DrawnTile {
  std::string name;
  std::string role;
  std::map<std::string, int> gain;
  std::map<std::string, int> price;
  bool hurts = false;
  bool is_required = false;
  bool slides = false;
  bool player_holds = false;
  bool is_hostile = false;
  bool flies = false;
  // Sides are numbered clockwise from north. The rest are indexes of tiles. -1 is none.
  int carry = -1;
  int one_way = -1;
  int becomes = -1;
  int ground = -1;  // what an entity stands on, or what is left once this is paid for
  std::string toggle;
  std::string hold;
  std::string open_when;

  bool is_entity() const {
    return role == "item" || role == "enemy" || role == "start" || role == "block";
  }
};

// A place is the index of a tile, y * width + x. Doors must lie on the edge and be one tile wide.
struct DrawnRoom {
  explicit DrawnRoom(const Json& room);

  const DrawnTile& at(int place) const { return kinds[tiles[place]]; }
  // Returns -1 outside the room.
  int beside(int place, int side) const;
  std::vector<int> places_of(const std::string& role) const;

  int width = 0;
  int height = 0;
  int shot_range = 0;
  std::vector<DrawnTile> kinds;  // the first is plain floor
  std::vector<int> tiles;        // by place
};

// One visit by a player who has nothing to spend. Enemies are in nobody's way, and die once the
// player can get at them. It knows no teleporters or diagonal moves.
struct Visit {
  int door = 0;               // the place of the door that the player comes in by
  std::set<int> shut_doors;   // places
  bool is_looted = false;     // whether the items are gone, and all that has a price is open
  std::optional<int> errand;  // an item that must be carried out, with no damage taken
};

// Returns the doors that the player can leave by. With an errand it stops at the first.
std::set<int> exits_of(const DrawnRoom& room, const Visit& visit);

}  // namespace roomsmith::test
