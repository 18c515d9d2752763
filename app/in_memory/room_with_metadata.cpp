#include "app/in_memory/room_with_metadata.h"

#include "output/pictures/room_picture.h"
#include "output/rooms/room_json.h"

namespace roomsmith::app {

RoomMetadata metadata_of(const RoomWithMetadata& room) {
  return {
      .stored = room.stored, .tags = room.tags, .origin = room.origin ? &*room.origin : nullptr};
}

std::string json_line(const RoomWithMetadata& room) {
  return room_json_line(room.room, metadata_of(room));
}

std::string png_of(const Room& room) { return room_png(draw_room(room), 1); }

}  // namespace roomsmith::app
