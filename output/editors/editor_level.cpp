#include "output/editors/editor_level.h"

#include <algorithm>

#include "core/doors.h"
#include "core/editors/tile_mapping.h"
#include "output/json.h"

namespace roomsmith {

std::string EditorLevel::notes(const std::map<std::string, std::string>& written_as) const {
  JsonDocument document = JsonDocument::parse(json);
  for (const char* key : {"width", "height", "rows", "doors", "entities"}) document.erase(key);
  if (!written_as.empty()) document["written_as"] = written_as;
  return one_line(document);
}

std::vector<std::string> EditorLevel::tags() const {
  JsonDocument document = JsonDocument::parse(json);
  std::vector<std::string> tags;
  for (const JsonDocument& tag : document["tags"])
    tags.push_back(tag.is_string() ? tag.get<std::string>() : one_line(tag));
  return tags;
}

std::map<std::string, double> EditorLevel::scores() const {
  std::map<std::string, double> scores;
  // Parsing takes long, and many rooms have never been playtested.
  if (json.find(R"("playtest":)") == std::string::npos) return scores;
  JsonDocument document = JsonDocument::parse(json);
  JsonDocument& playtest = document["playtest"];
  if (!playtest.is_object()) return scores;
  if (playtest["engagement"].is_number()) scores["engagement"] = playtest["engagement"];
  for (const auto& measure : playtest["measures"].items()) {
    if (measure.value().is_number()) scores[measure.key()] = measure.value();
  }
  return scores;
}

std::vector<EditorObject> objects_of(const EditorLevel& level) {
  const Room& room = level.room;
  std::vector<EditorObject> objects;
  for (const Door& door : find_doors(room)) {
    const Cell first = door.cells.front();
    const Cell span = door.cells.back() - first;
    const auto passage = std::ranges::find_if(level.passages, [&](const DoorToLevel& one) {
      return one.side == door.side && one.within.contains(first);
    });
    EditorObject object{room.grid[first],
                        {first, span.x + 1, span.y + 1},
                        door.side ? std::string(name_of(*door.side)) : "",
                        passage == level.passages.end() ? nullptr : &*passage};
    const auto belongs = [&](Cell cell) {
      return object.box.contains(cell) && room.grid[cell] == object.tile;
    };
    if (object.box.area() == std::ssize(door.cells) && std::ranges::all_of(door.cells, belongs)) {
      objects.push_back(object);
      continue;
    }
    for (const Cell cell : door.cells)
      objects.push_back({room.grid[cell], {cell, 1, 1}, object.side, object.passage});
  }
  for (const Cell cell : room.cells()) {
    if (is_entity(room.role(cell))) objects.push_back({room.grid[cell], {cell, 1, 1}});
  }
  return objects;
}

Tile terrain_at(const Room& room, Cell cell) {
  if (const std::optional<Tile> ground = room.behavior(cell).stands_on) return *ground;
  return is_entity(room.role(cell)) ? plain_floor(*room.tiles).value_or(room.grid[cell])
                                    : room.grid[cell];
}

unsigned like_neighbors(const Room& room, Cell cell) {
  const Tile own = terrain_at(room, cell);
  const auto is_like = [&](Cell step) {
    return !room.grid.contains(cell + step) || terrain_at(room, cell + step) == own;
  };
  unsigned neighbors = 0;
  for (size_t side = 0; side < compass.size(); ++side) {
    if (is_like(compass[side])) neighbors |= 1U << side;
  }
  for (size_t corner = 0; corner < 4; ++corner) {
    const unsigned sides = sides_of_corner(corner);
    if ((neighbors & sides) == sides && !is_like(ring_of_eight[2 * corner + 1]))
      neighbors |= inner_corner_bit(corner);
  }
  return neighbors;
}

}  // namespace roomsmith
