#include "output/dungeons/dungeon_files.h"

#include <fmt/format.h>

#include <algorithm>

#include "generator/table_entries.h"
#include "output/json.h"

namespace roomsmith {
namespace {

std::string_view kind_of(const DungeonSlot& slot) {
  return room_kind_names[static_cast<size_t>(slot.kind)];
}

std::string level_name(const DungeonSlot& slot) {
  return fmt::format("Room_{}_{}", slot.place.x, slot.place.y);
}

JsonDocument point_document(Cell cell) { return {{"x", cell.x}, {"y", cell.y}}; }

JsonDocument link_document(const Dungeon& dungeon, const DungeonSlotLink& link) {
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  JsonDocument document{{"from", link.from},
                        {"to", link.to},
                        {"side", name_of(link.side)},
                        {"locked", link.locked},
                        {"price", nullptr},
                        {"lock", nullptr},
                        {"key", nullptr},
                        {"from_cell", point_document(slots[link.from].place + link.from_cell)},
                        {"to_cell", point_document(slots[link.to].place + link.to_cell)}};
  if (dungeon.level) document["one_way"] = link.is_one_way;
  if (!link.locked) return document;
  const DoorLock& lock = dungeon.door_locks[link.lock_pair];
  document["price"][lock.resource] = lock.price;
  document["lock"] = lock.tile.name;
  document["key"] = lock.key;
  return document;
}

JsonDocument slot_document(const DungeonSlot& slot, const DungeonRoom& placed_room) {
  JsonDocument cells = JsonDocument::array();
  for (const Cell cell : slot.shape.cells()) cells.push_back(point_document(slot.place + cell));
  JsonDocument keys = JsonDocument::array();
  for (const Cell key : placed_room.added_keys) keys.push_back(point_document(key));
  JsonDocument document{{"x", slot.place.x},
                        {"y", slot.place.y},
                        {"size", slot.shape.name()},
                        {"cells", cells},
                        {"kind", kind_of(slot)},
                        {"depth", slot.depth},
                        {"zone", slot.zone},
                        {"wanted_difficulty", rounded(placed_room.wanted_difficulty)},
                        {"source", placed_room.source},
                        {"added_keys", keys}};
  if (!slot.part_of_plan.empty()) document["plan"] = slot.part_of_plan;
  return document;
}

}  // namespace

RoomMetadata placed_room_metadata(RoomMetadata configs, const std::string& stored,
                                  const Room& placed_room) {
  JsonDocument kept = JsonDocument::parse(stored);
  if (kept.contains("tags")) {
    JsonDocument& tags = kept["tags"];
    for (const std::string& tag : configs.tags) {
      if (!tags.is_array()) tags = JsonDocument::array({tags});
      if (std::find(tags.begin(), tags.end(), tag) == tags.end()) tags.push_back(tag);
    }
  }
  if (const JsonDocument::json_pointer doors("/origin/doors");
      kept.contains(doors) && kept[doors].is_string())
    kept[doors] = door_set_of(placed_room, kept[doors].get<std::string>());
  configs.stored = one_line(kept);
  return configs;
}

std::vector<EditorLevel> dungeon_levels(const Dungeon& dungeon,
                                        const std::vector<std::string>& rooms) {
  const std::vector<DungeonSlot>& slots = dungeon.layout.slots;
  std::vector<EditorLevel> levels;
  levels.reserve(slots.size());
  for (size_t i = 0; i < slots.size(); ++i) {
    levels.push_back({level_name(slots[i]), dungeon.placed_rooms[i].room, rooms[i],
                      tiles_of(slots[i].place, dungeon.cell_size).corner,
                      std::string(kind_of(slots[i]))});
  }
  for (const DungeonSlotLink& link : dungeon.layout.links) {
    const bool names_lock = link.locked && dungeon.door_locks.size() > 1;
    const auto add_door = [&](int from, DoorPlace door, int to) {
      levels[from].passages.push_back(
          {door.side, levels[to].name, link.locked,
           names_lock ? dungeon.door_locks[link.lock_pair].tile.name : "",
           tiles_of(door.cell, dungeon.cell_size)});
      if (!link.locked) return;
      const DoorLock& lock = dungeon.door_locks[link.lock_pair];
      levels[from].passages.back().price[lock.resource] = lock.price;
    };
    add_door(link.from, link.from_door(), link.to);
    add_door(link.to, link.to_door(), link.from);
  }
  return levels;
}

std::string dungeon_json(const Dungeon& dungeon, const std::vector<std::string>& rooms, Seed seed) {
  const DungeonLayout& layout = dungeon.layout;
  JsonDocument document = document_of(dungeon_format);
  document.update({{"seed", std::to_string(seed)},
                   {"width", layout.size.width},
                   {"height", layout.size.height},
                   {"room_width", dungeon.cell_size.width},
                   {"room_height", dungeon.cell_size.height}});
  for (const DungeonSlotLink& link : layout.links)
    document["links"].push_back(link_document(dungeon, link));
  for (size_t i = 0; i < rooms.size(); ++i) {
    JsonDocument entry = slot_document(layout.slots[i], dungeon.placed_rooms[i]);
    entry["room"] = JsonDocument::parse(rooms[i]);
    document["rooms"].push_back(std::move(entry));
  }
  if (const std::optional<JoinedLevel>& level = dungeon.level) {
    document["level"] = {{"corner", point_document(level->corner)},
                         {"inputs", level->inputs},
                         {"room", JsonDocument::parse(room_json_line(level->room))}};
  }
  return pretty_json(document);
}

}  // namespace roomsmith
