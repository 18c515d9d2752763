#include "app/dungeon.h"

#include "app/dungeons/dungeon_notes.h"
#include "app/dungeons/placed_rooms.h"
#include "app/export/room_exporter.h"
#include "output/dungeons/dungeon_files.h"
#include "output/dungeons/dungeon_map.h"

namespace roomsmith::app {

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
  std::vector<std::string> formats{"tmx", "ldtk"};
  if (config.is_set_by_user("export.formats")) formats = config.exports.formats;
  if (config.game().joins_chunks && std::ranges::count(formats, "json") == 0)
    formats.emplace_back("json");
  RoomExporter exporter(config, formats);
  OutputFolder folder(place.path, place.force, job.guard(), {"dungeon.json", "dungeon.png"});
  job.report({1, stages});

  const DungeonAndPool made = source.assemble();
  const Dungeon& dungeon = made.dungeon;
  const std::vector<std::string> rooms = placed_rooms_as_json(made, source, config, job);
  job.report({2, stages});

  if (dungeon.level) {
    exporter.write(folder, {dungeon.level->room}, {{.name = "level"}});
  } else {
    for (EditorLevel& level : dungeon_levels(dungeon, rooms)) exporter.add_level(std::move(level));
  }
  exporter.finish(folder, "dungeon", job);
  folder.write("dungeon.json", dungeon_json(dungeon, rooms, config.seed));
  folder.write("dungeon.png", dungeon_png(dungeon, config.exports.scale));
  folder.remove_stale(OutputFolder::Contents::dungeon);
  return {dungeon, describe_dungeon(dungeon, source.settings())};
}

}  // namespace roomsmith::app
