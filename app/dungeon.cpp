#include "app/dungeon.h"

#include "app/dungeons/dungeon_notes.h"
#include "app/dungeons/dungeon_rooms.h"
#include "app/export/room_exporter.h"
#include "app/loading.h"
#include "output/dungeons/dungeon_files.h"
#include "output/dungeons/dungeon_map.h"

namespace roomsmith::app {
namespace {

// Playtests each room again, since the dungeon has changed it, and returns its JSON.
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

}  // namespace

DungeonWithSummary make_dungeon(const Project& project, const std::vector<std::string>& paths,
                                const OutputPath& place, Job& job) {
  return make_dungeon_of(project, read_dungeon_pool(paths, project.config(), place.path, job),
                         place, job);
}

DungeonWithSummary make_dungeon_of(const Project& project, std::vector<RoomOrReadError> pool,
                                   const OutputPath& place, Job& job) {
  constexpr int stages = 3;
  const Config& config = project.config();
  const DungeonRoomSource source(config, std::move(pool), job);
  RoomExporter exporter(config, config.is_set_by_user("export.formats")
                                    ? config.exports.formats
                                    : std::vector<std::string>{"tmx", "ldtk"});
  OutputFolder folder(place.path, place.force, job.guard(), {"dungeon.json", "dungeon.png"});
  job.report({1, stages});

  const DungeonAndPool made = source.assemble();
  const Dungeon& dungeon = made.dungeon;
  const std::vector<std::string> rooms = placed_rooms_as_json(made, source, config, job);
  job.report({2, stages});

  for (EditorLevel& level : dungeon_levels(dungeon, rooms)) exporter.add_level(std::move(level));
  exporter.finish(folder, "dungeon", job);
  folder.write("dungeon.json", dungeon_json(dungeon, rooms, config.seed));
  folder.write("dungeon.png", dungeon_png(dungeon, config.exports.scale));
  folder.remove_stale(OutputFolder::Contents::dungeon);
  return {dungeon, describe_dungeon(dungeon, source.settings())};
}

}  // namespace roomsmith::app
