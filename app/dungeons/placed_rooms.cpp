#include "app/dungeons/placed_rooms.h"

#include "app/dungeons/dungeon_notes.h"
#include "app/loading.h"
#include "output/dungeons/dungeon_files.h"

namespace roomsmith::app {

std::vector<std::string> placed_rooms_as_json(const DungeonAndPool& made,
                                              const DungeonRoomSource& source, const Config& config,
                                              const Job& job) {
  const Dungeon& dungeon = made.dungeon;
  std::vector<Room> finished;
  finished.reserve(dungeon.placed_rooms.size());
  for (const DungeonRoom& placed_room : dungeon.placed_rooms) finished.push_back(placed_room.room);
  std::vector<std::string> rooms;
  for (const DungeonPoolRoom& played : played_by_kind(finished, config)) {
    const size_t place = dungeon.placed_rooms[rooms.size()].place_in_pool;
    const DungeonPoolRoom& drawn = made.pool[place];
    if (dungeon.layout.slots[rooms.size()].kind == DungeonRoomKind::boss) {
      report_additions(dungeon, source.settings(), drawn.room,
                       played.playtest.measures[Measure::difficulty], job);
    }
    RoomMetadata metadata =
        placed_room_metadata(metadata_for_new_rooms(config.of_kind(played.room.kind_name)),
                             source.stored(place), played.room);
    metadata.playtest = &played.playtest;
    if (drawn.origin) metadata.origin = &*drawn.origin;
    rooms.push_back(room_json_line(played.room, metadata));
  }
  return rooms;
}

}  // namespace roomsmith::app
