#include "app/studio/studio_game.h"

#include "input/game_readers.h"
#include "input/rooms/room_json.h"

namespace roomsmith::app {

Room StudioGame::read_room(const JsonNode& document) const {
  Room room = read_room_json(document, config());
  check_room_size(room.size(), "the room");
  return room;
}

Room StudioGame::playable(Room room) const {
  config().game().reading.complete_room(room, config().layers.root()["input"], "Not playable");
  return room;
}

}  // namespace roomsmith::app
