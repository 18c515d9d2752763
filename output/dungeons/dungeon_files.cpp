#include "output/dungeons/dungeon_files.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/doors.h"
#include "dungeon/keys.h"
#include "generator/table_entries.h"
#include "output/json.h"
#include "output/pictures/room_picture.h"
#include "output/pictures/sprites.h"

namespace roomsmith {
namespace {

std::string_view kind_of(const DungeonSlot& slot) {
  return room_kind_names[static_cast<size_t>(slot.kind)];
}

std::string level_name(const DungeonSlot& slot) {
  return fmt::format("Room_{}_{}", slot.place.x, slot.place.y);
}

Image draw_placed_room(const Dungeon& dungeon, int index, const DungeonSettings& settings) {
  constexpr std::array<Color, 4> colors{{{}, {110, 220, 130}, {240, 70, 90}, {255, 210, 60}}};
  const DungeonSlot& slot = dungeon.layout.slots[index];
  const Room& room = dungeon.placed_rooms[index].room;
  const TileDefinition& lock = (*room.tiles)[room.tiles->named(settings.lock).value_or(0)];
  Image picture = draw_room(room);
  for (const DungeonSlotLink& link : dungeon.layout.links) {
    if (!link.locked || (link.from != index && link.to != index)) continue;
    for (const Door& door : find_doors(room)) {
      if (door.side != (link.from == index ? link.side : opposite(link.side))) continue;
      for (const Cell cell : door.cells) {
        fill(picture, pixels_of(cell), black, 70);
        draw_sprite(picture, pixels_of(cell), lock.sprite, lock.color);
      }
    }
  }
  for (const Cell cell : dungeon.placed_rooms[index].added_keys)
    frame(picture, pixels_of(cell), lock.color);
  if (slot.kind == DungeonRoomKind::ordinary) return picture;
  const Color color = colors[static_cast<size_t>(slot.kind)];
  frame(picture, picture.cells(), color);
  fill(picture, {{0, 0}, static_cast<int>(kind_of(slot).size()) * 2 * letter_size.width + 4, 15},
       color);
  draw_text(picture, {3, 3}, kind_of(slot), black, 2);
  return picture;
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
  for (size_t i = 0; i < slots.size(); ++i) {
    const Room& room = dungeon.placed_rooms[i].room;
    levels.push_back(
        {level_name(slots[i]), room, rooms[i],
         Cell{slots[i].place.x * room.size().width, slots[i].place.y * room.size().height},
         std::string(kind_of(slots[i]))});
  }
  for (const DungeonSlotLink& link : dungeon.layout.links) {
    levels[link.from].passages.push_back({link.side, levels[link.to].name, link.locked});
    levels[link.to].passages.push_back({opposite(link.side), levels[link.from].name, link.locked});
  }
  return levels;
}

std::string dungeon_json(const Dungeon& dungeon, const std::vector<std::string>& rooms,
                         const DungeonSettings& settings, Seed seed) {
  const DungeonLayout& layout = dungeon.layout;
  const Room& first = dungeon.placed_rooms[0].room;
  JsonDocument document = document_of(dungeon_format);
  document.update({{"seed", std::to_string(seed)},
                   {"width", layout.size.width},
                   {"height", layout.size.height},
                   {"room_width", first.size().width},
                   {"room_height", first.size().height}});
  JsonDocument price;
  if (settings.locks > 0) {
    const KeyResource currency = KeyResource::of(*first.tiles, settings);
    price[first.tiles->resources()[currency.resource].name] = currency.price;
  }
  for (const DungeonSlotLink& link : layout.links) {
    document["links"].push_back({{"from", link.from},
                                 {"to", link.to},
                                 {"side", name_of(link.side)},
                                 {"locked", link.locked},
                                 {"price", link.locked ? price : JsonDocument()}});
  }
  for (size_t i = 0; i < rooms.size(); ++i) {
    const DungeonSlot& slot = layout.slots[i];
    const DungeonRoom& placed_room = dungeon.placed_rooms[i];
    JsonDocument keys = JsonDocument::array();
    for (const Cell key : placed_room.added_keys) keys.push_back({{"x", key.x}, {"y", key.y}});
    document["rooms"].push_back({{"x", slot.place.x},
                                 {"y", slot.place.y},
                                 {"kind", kind_of(slot)},
                                 {"depth", slot.depth},
                                 {"zone", slot.zone},
                                 {"wanted_difficulty", rounded(placed_room.wanted_difficulty)},
                                 {"source", placed_room.source},
                                 {"added_keys", keys},
                                 {"room", JsonDocument::parse(rooms[i])}});
  }
  return pretty_json(document);
}

std::string dungeon_png(const Dungeon& dungeon, const DungeonSettings& settings, int scale) {
  constexpr int64_t most_pixels = 16'000'000;
  const Size room = dungeon.placed_rooms[0].room.size();
  const Size grid = dungeon.layout.size;
  int pixels = tile_pixels;
  while (pixels > 1 && int64_t{room.area()} * grid.area() * pixels * pixels > most_pixels)
    pixels /= 2;
  Image map({grid.width * room.width * pixels, grid.height * room.height * pixels}, {24, 22, 30});
  for (int i = 0; i < std::ssize(dungeon.placed_rooms); ++i) {
    const Cell place = dungeon.layout.slots[i].place;
    paste(map, shrunk(draw_placed_room(dungeon, i, settings), tile_pixels / pixels),
          Cell{place.x * room.width, place.y * room.height} * pixels);
  }
  return room_png(map, scale);
}

}  // namespace roomsmith
