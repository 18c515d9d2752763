#include <span>

#include "capi/handles.h"
#include "core/doors.h"

using namespace roomsmith;
using namespace roomsmith::capi;

namespace {

std::vector<roomsmith_effect> effects_of(const TileDefinition& kind, const TileSet& tiles) {
  std::vector<roomsmith_effect> effects;
  effects.reserve(kind.effects.size());
  for (const Effect& effect : kind.effects) {
    const char* name = takes_name(effect.kind) ? effect.name.c_str() : nullptr;
    if (takes_amount(effect.kind)) name = tiles.resources()[effect.resource].name.c_str();
    effects.push_back({effect_names[static_cast<size_t>(effect.kind)].data(), name, effect.amount});
  }
  return effects;
}

}  // namespace

std::vector<TileWithEffects> roomsmith::capi::describe_tiles(const TileSet& tiles) {
  std::vector<TileWithEffects> described;
  described.reserve(tiles.kinds().size());
  for (const TileDefinition& kind : tiles.kinds()) {
    described.push_back({{kind.name.c_str(), kind.glyph.c_str(), name_of(kind.role).data(),
                          kind.properties.c_str(), kind.id, nullptr},
                         effects_of(kind, tiles)});
  }
  for (size_t tile = 0; tile < described.size(); ++tile) {
    if (const std::optional<Tile> ground = tiles.behavior(static_cast<Tile>(tile)).stands_on)
      described[tile].on = &described[*ground];
  }
  return described;
}

roomsmith_room::roomsmith_room(RoomWithMetadata made)
    : RoomWithMetadata(std::move(made)),
      id(room.id()),
      rows(room.rows()),
      tiles(describe_tiles(*room.tiles)) {
  for (const Cell cell : room.cells()) {
    if (is_entity(room.role(cell))) entities.push_back({&tiles[room.grid[cell]], cell.x, cell.y});
  }
  for (const Door& door : find_doors(room)) {
    doors.push_back({door.side ? name_of(*door.side).data() : nullptr, door.cells[0].x,
                     door.cells[0].y, door.width});
  }
  for (const PlacedPiece& piece : origin ? std::span(origin->pieces) : std::span<PlacedPiece>()) {
    pieces.push_back({piece.name.c_str(), piece.drawing.empty() ? nullptr : piece.drawing.c_str(),
                      piece.box.corner.x, piece.box.corner.y, piece.box.width, piece.box.height,
                      piece.turns, piece.is_mirrored ? 1 : 0});
  }
}

roomsmith_status roomsmith_generate(const roomsmith_game* game, uint64_t seed, uint64_t index,
                                    roomsmith_room** room, roomsmith_error** error) {
  return catch_as_status(room, error, [&] {
    return new roomsmith_room(required(game, "game").generate(seed, index));
  });
}

roomsmith_status roomsmith_generate_kind(const roomsmith_game* game, const char* kind,
                                         uint64_t seed, uint64_t index, roomsmith_room** room,
                                         roomsmith_error** error) {
  return catch_as_status(room, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_room(loaded.generate(seed, index, &required(kind, "kind")));
  });
}

roomsmith_status roomsmith_room_parse(const roomsmith_game* game, const char* text,
                                      roomsmith_room** room, roomsmith_error** error) {
  return catch_as_status(room, error, [&] {
    const roomsmith_game& loaded = required(game, "game");
    return new roomsmith_room(loaded.parse(&required(text, "text")));
  });
}

void roomsmith_room_free(roomsmith_room* room) { delete room; }

const char* roomsmith_room_id(const roomsmith_room* room) {
  return room != nullptr ? room->id.c_str() : nullptr;
}

const char* roomsmith_room_kind(const roomsmith_room* room) {
  return room != nullptr && !room->room.kind_name.empty() ? room->room.kind_name.c_str() : nullptr;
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

const roomsmith_tile* roomsmith_room_tile_named(const roomsmith_room* room, const char* name) {
  if (room == nullptr || name == nullptr) return nullptr;
  const std::optional<Tile> tile = room->room.tiles->named(name);
  return tile ? &room->tiles[*tile] : nullptr;
}

size_t roomsmith_tile_effect_count(const roomsmith_tile* tile) {
  return tile != nullptr ? static_cast<const TileWithEffects*>(tile)->effects.size() : 0;
}

const roomsmith_effect* roomsmith_tile_effect(const roomsmith_tile* tile, size_t index) {
  return tile != nullptr ? element(static_cast<const TileWithEffects*>(tile)->effects, index)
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

size_t roomsmith_room_piece_count(const roomsmith_room* room) {
  return room != nullptr ? room->pieces.size() : 0;
}

const roomsmith_piece* roomsmith_room_piece(const roomsmith_room* room, size_t index) {
  return room != nullptr ? element(room->pieces, index) : nullptr;
}

const char* roomsmith_room_json(const roomsmith_room* room) {
  const char* json = nullptr;
  catch_as_status(&json, nullptr, [&] {
    const std::lock_guard lock(required(room, "room").making);
    if (room->json.empty()) room->json = app::json_line(*room);
    return room->json.c_str();
  });
  return json;
}

const unsigned char* roomsmith_room_png(const roomsmith_room* room, size_t* size) {
  const std::string* png = nullptr;
  catch_as_status(&png, nullptr, [&] {
    const std::lock_guard lock(required(room, "room").making);
    if (room->png.empty()) room->png = app::png_of(room->room);
    return &room->png;
  });
  return bytes_of(png, size);
}
