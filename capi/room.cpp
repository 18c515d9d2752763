#include "capi/handles.h"
#include "core/doors.h"
#include "input/room_ids.h"
#include "input/room_json.h"
#include "output/room_json.h"

using namespace roomsmith;
using namespace roomsmith::capi;

roomsmith_room::roomsmith_room(Room made, const roomsmith_game& game, std::optional<Origin> how)
    : room(std::move(made)),
      game_name(game.config.game),
      tags(game.tags),
      origin(std::move(how)),
      id(room.id()),
      rows(room.rows()) {
  for (const TileKind& kind : room.tiles->kinds()) {
    tiles.push_back({kind.name.c_str(), kind.glyph.c_str(), name_of(kind.role).data(),
                     kind.properties.c_str(), kind.id});
  }
  for (const Cell cell : room.cells()) {
    if (is_entity(room.role(cell))) entities.push_back({&tiles[room.grid[cell]], cell.x, cell.y});
  }
  for (const Door& door : find_doors(room)) {
    doors.push_back({door.side ? name_of(*door.side).data() : nullptr, door.cells[0].x,
                     door.cells[0].y, door.width});
  }
}

roomsmith_status roomsmith_generate(const roomsmith_game* game, uint64_t seed, uint64_t index,
                                    roomsmith_room** room, roomsmith_error** error) {
  return fenced(room, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    Made made = loaded.generator.make(loaded.config.tables, seed, index);
    if (!made.room)
      throw NoRoom(describe(made.rejections) + "; loosen it, or raise generate.attempts");
    return new roomsmith_room(std::move(*made.room), loaded, made.origin);
  });
}

roomsmith_status roomsmith_room_parse(const roomsmith_game* game, const char* text,
                                      roomsmith_room** room, roomsmith_error** error) {
  return fenced(room, error, [&] {
    const Config& config = required(game, "game").config;
    const std::string_view given = &required(text, "text");
    const bool is_json = given.find("\"rows\"") != std::string_view::npos;
    Room parsed = is_json ? read_room_json(Node::parse(given, "the room"), config.layers.root(),
                                           *config.tiles)
                          : read_glyphs_or_ids(given, config, "the room").room.value();
    check_room_size(parsed.size(), "the room");
    return new roomsmith_room(std::move(parsed), *game, std::nullopt);
  });
}

void roomsmith_room_free(roomsmith_room* room) { delete room; }

const char* roomsmith_room_id(const roomsmith_room* room) {
  return room != nullptr ? room->id.c_str() : nullptr;
}

int roomsmith_room_width(const roomsmith_room* room) {
  return room != nullptr ? room->room.size().width : 0;
}

int roomsmith_room_height(const roomsmith_room* room) {
  return room != nullptr ? room->room.size().height : 0;
}

const char* roomsmith_room_row(const roomsmith_room* room, int y) {
  return y >= 0 && y < roomsmith_room_height(room) ? room->rows[y].c_str() : nullptr;
}

const roomsmith_tile* roomsmith_room_tile(const roomsmith_room* room, int x, int y) {
  return room != nullptr && room->room.grid.contains({x, y}) ? &room->tiles[room->room.grid[{x, y}]]
                                                             : nullptr;
}

size_t roomsmith_room_entity_count(const roomsmith_room* room) {
  return room != nullptr ? room->entities.size() : 0;
}

const roomsmith_entity* roomsmith_room_entity(const roomsmith_room* room, size_t index) {
  return room != nullptr ? element(room->entities, index) : nullptr;
}

size_t roomsmith_room_door_count(const roomsmith_room* room) {
  return room != nullptr ? room->doors.size() : 0;
}

const roomsmith_door* roomsmith_room_door(const roomsmith_room* room, size_t index) {
  return room != nullptr ? element(room->doors, index) : nullptr;
}

const char* roomsmith_room_json(const roomsmith_room* room) {
  const char* json = nullptr;
  fenced(&json, nullptr, [&] {
    const std::lock_guard lock(required(room, "room").json_in_use);
    if (room->json.empty())
      room->json = room_json_line(
          room->room, {room->game_name, "{}", room->tags, room->origin ? &*room->origin : nullptr});
    return room->json.c_str();
  });
  return json;
}
