#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/room.h"

// A room on its way into a level editor.
namespace roomsmith {

struct DoorConnection {
  Side side = Side::north;
  std::string leads_to;  // a level's name
  bool locked = false;
};

struct EditorLevel {
  std::string name;
  Room room;
  std::string json;  // from `room_json_line`
  // In a dungeon.
  std::optional<Cell> place = std::nullopt;  // in tiles
  std::string kind = {};
  std::vector<DoorConnection> passages = {};

  // What it takes to read the level back with no config: the JSON room without its rows.
  // `written_as` gives our tile for each id of a designer's tile set.
  std::string notes(const std::map<std::string, std::string>& written_as = {}) const;
  std::vector<std::string> tags() const;
  // The engagement and each measure, if it was played.
  std::map<std::string, double> scores() const;
};

// A door, or an entity.
struct EditorObject {
  Tile tile = 0;
  Box box;
  std::string side = {};
  const DoorConnection* passage = nullptr;
};

std::vector<EditorObject> objects_of(const EditorLevel& level);

// With floor under the entities, where the game has one.
Tile terrain_at(const Room& room, Cell cell);

// Where the same terrain lies, as the set of neighbors that core/editors/tile_mapping.h describes.
// Beyond the edge it always does.
unsigned like_neighbors(const Room& room, Cell cell);

}  // namespace roomsmith
