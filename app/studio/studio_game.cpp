#include "app/studio/studio_game.h"

#include "input/game_readers.h"
#include "input/rooms/room_json.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {

Room StudioGame::read_room(const JsonNode& document) const {
  Room room = read_room_json(document, config());
  check_room_size(room.size(), "the room");
  return room;
}

JsonDocument StudioGame::room_document(const Room& room, const std::string& notes) const {
  const TileSet& configured = *config().of_kind(room.kind_name).tiles;
  RoomMetadata metadata{notes};
  for (int index = 0; index < room.tiles->count(); ++index) {
    const TileDefinition& kind = (*room.tiles)[static_cast<Tile>(index)];
    const std::optional<Tile> same = configured.with_glyph(kind.glyph);
    if (!same || configured[*same].name != kind.name)
      metadata.spare_tiles.push_back(static_cast<Tile>(index));
  }
  JsonDocument document = JsonDocument::parse(room_json_line(room, metadata));
  document.erase("playtest");
  if (document["origin"].is_object()) document["origin"].erase("included");
  return document;
}

Room StudioGame::playable(Room room) const {
  config().game().reading.complete_room(room, config().layers.root()["input"], "Not playable");
  return room;
}

}  // namespace roomsmith::app
