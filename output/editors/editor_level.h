#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/room.h"

// A room that is being exported to a level editor.
namespace roomsmith {

struct DoorToLevel {
  Side side = Side::north;
  std::string leads_to;  // a level's name
  bool locked = false;
  std::string lock = {};  // the tile of its lock, in a dungeon whose locks have colors
  CellRect within = {};   // the part of the room that has the door
  std::map<std::string, int> price = {};  // of opening it, by resource
};

struct EditorLevel {
  std::string name;
  Room room;
  std::string json;  // from `room_json_line`
  // These three are set only for a room of a dungeon.
  std::optional<Cell> place = std::nullopt;  // in tiles
  std::string kind = {};
  std::vector<DoorToLevel> passages = {};

  bool is_named = false;  // by the designer, and not after its id

  // Returns what is needed to read the level back with no config: the JSON room without its rows.
  // `written_as` gives our tile for each id of a designer's tile set.
  std::string notes(const std::map<std::string, std::string>& written_as = {}) const;
  std::vector<std::string> tags() const;
  // Returns the engagement and each measure, if the room was playtested.
  std::map<std::string, double> scores() const;
};

// A door, or an entity.
struct EditorObject {
  Tile tile = 0;
  CellRect box;
  std::string side = {};
  const DoorToLevel* passage = nullptr;
};

std::vector<EditorObject> objects_of(const EditorLevel& level);

// Returns the cell's tile. Under an entity it returns the tile that the entity stands on, or else
// plain floor if the game has such a tile.
Tile terrain_at(const Room& room, Cell cell);

// Returns which neighbors have the same terrain, as the bit set that core/editors/tile_mapping.h
// describes. Cells beyond the room's edge count as the same terrain.
unsigned like_neighbors(const Room& room, Cell cell);

}  // namespace roomsmith
