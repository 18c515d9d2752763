#include "app/dungeon.h"

#include "app/export/room_exporter.h"
#include "app/loading.h"
#include "core/text/wording.h"
#include "dungeon/assemble.h"
#include "dungeon/broken_constraints.h"
#include "input/agents/agent_reader.h"
#include "input/config/sections/dungeon_reader.h"
#include "output/dungeons/dungeon_files.h"

namespace roomsmith::app {
namespace {

std::string describe_dungeon(const Dungeon& dungeon, const DungeonSettings& settings) {
  const DungeonLayout& layout = dungeon.layout;
  const auto count = [](int64_t made, int wanted, std::string_view noun) {
    return counted(made, noun) +
           (made < wanted ? fmt::format(" (no more of the {} fit)", wanted) : "");
  };
  return fmt::format(
      "{} with {}, {} and {}; the boss is {} from the start",
      counted(std::ssize(layout.slots), "room"),
      count(std::ssize(layout.links) + 1 - std::ssize(layout.slots), settings.loops, "loop"),
      count(std::ranges::count(layout.slots, DungeonRoomKind::treasure, &DungeonSlot::kind),
            settings.treasure_rooms, "treasure room"),
      count(std::ranges::count(layout.links, true, &DungeonSlotLink::locked), settings.locks,
            "lock"),
      counted(std::ranges::max(layout.slots, {}, &DungeonSlot::depth).depth, "door"));
}

void report_additions(const DungeonSettings& settings, double boss_difficulty, const Job& job) {
  if (!settings.boss.empty()) {
    job.note(
        fmt::format("The last room gains a \"{}\" (dungeon.boss; null for none), and then has a "
                    "difficulty of {:.2f}",
                    settings.boss, boss_difficulty));
  }
  if (settings.locks > 0) {
    job.note(
        fmt::format("Each locked door has the price of a \"{}\", and a \"{}\" was added for it "
                    "(dungeon.lock, dungeon.key)",
                    settings.lock, settings.key));
  }
}

void report_left_out(const UsableRooms& usable_rooms, const Job& job) {
  if (usable_rooms.left_out().empty()) return;
  job.note(counted(std::ssize(usable_rooms.left_out()), "room") + " left out:");
  for (const UsableRooms::UnusableRoom& room : usable_rooms.left_out())
    job.note(fmt::format("  {}: {}", room.played->label, room.reason));
}

void report_on_doors(const Dungeon& dungeon, const DoorPositionTally& door_positions,
                     const Job& job) {
  for (const Side side : {Side::north, Side::east}) {
    if (door_positions.is_misaligned(side)) job.note("The pool's " + door_positions.describe(side));
  }
  if (dungeon.sealed.empty()) return;
  job.note(
      fmt::format("No suitable room had exactly these doors, so other rooms had their spare "
                  "doors walled up: {}",
                  list_door_patterns(dungeon.sealed)));
}

// Assembles a dungeon from a pool. `rooms` holds the rooms of `files`, converted to one tile set.
Dungeon from_pool(const std::vector<RoomWithSourceLabel>& files, const std::vector<Room>& rooms,
                  const PlaytestSettings& players, const DungeonSettings& settings, Seed seed,
                  const Job& job) {
  job.warn(redefined_tiles(files, *rooms[0].tiles));
  std::vector<DungeonPoolRoom> pool = with_playtests(rooms, players, seed);
  for (size_t i = 0; i < pool.size(); ++i) pool[i].label = files[i].label;
  const UsableRooms usable_rooms(pool, settings);
  report_left_out(usable_rooms, job);
  Dungeon dungeon = assemble_dungeon(usable_rooms, seed);
  for (DungeonRoom& placed_room : dungeon.placed_rooms)
    placed_room.source = files[placed_room.place_in_pool].room.id();
  report_on_doors(dungeon, usable_rooms.door_positions(), job);
  return dungeon;
}

Dungeon made_to_order(const Config& config, const PlaytestSettings& players,
                      DungeonSettings settings, const Job& job) {
  const GeneratorSettings generator = load_generator_settings(config, job);
  // Rooms that are made to order have no spare doors to seal, unless a template draws some.
  settings.seal_doors = settings.seal_doors && generator.constraints.pins;
  const GeneratedDungeonRooms ordered =
      generate_pool(generator, config.tables, players, settings, config.seed);
  for (const std::string& note : ordered.notes) job.note(note);
  Dungeon dungeon = assemble_dungeon(ordered.pool, settings, config.seed);
  job.warn(broken_constraints(generator.constraints, dungeon));
  return dungeon;
}

// Reads the pool's rooms. Their folder may also hold the dungeon that is about to be replaced,
// whose rooms are left out unless there are no others.
std::vector<RoomOrReadError> read_pool(const std::vector<std::string>& paths, const Config& config,
                                       const std::filesystem::path& out, Job& job) {
  std::vector<RoomOrReadError> files = read_all_room_files(paths, config);
  std::set<std::filesystem::path> old_dungeon;
  for (const std::string& name : OutputFolder::dungeon_files(out))
    old_dungeon.insert(resolved_path(out / name));
  for (const std::string& path : paths) old_dungeon.erase(resolved_path(path));
  const auto is_old = [&](const RoomOrReadError& file) {
    return old_dungeon.contains(resolved_path(file.label)) ||
           old_dungeon.contains(resolved_path(file.label.substr(0, file.label.rfind('#'))));
  };
  if (old_dungeon.empty() || std::ranges::all_of(files, is_old)) return files;
  std::erase_if(files, is_old);
  for (const std::filesystem::path& file : old_dungeon) job.guard().exempt_input(file);
  return files;
}

// Playtests each room again, since the dungeon has changed it, and returns its JSON. `stored` holds
// the metadata that was read with the pool's rooms. It is empty if the rooms were made to order.
std::vector<std::string> placed_rooms_as_json(const Dungeon& dungeon,
                                              const DungeonSettings& settings,
                                              const std::vector<std::string>& stored,
                                              const Config& config, const PlaytestSettings& players,
                                              const Job& job) {
  std::vector<Room> finished;
  finished.reserve(dungeon.placed_rooms.size());
  for (const DungeonRoom& placed_room : dungeon.placed_rooms) finished.push_back(placed_room.room);
  std::vector<std::string> rooms;
  for (const DungeonPoolRoom& played : with_playtests(finished, players, config.seed)) {
    if (dungeon.layout.slots[rooms.size()].kind == DungeonRoomKind::boss)
      report_additions(settings, played.playtest.measures[Measure::difficulty], job);
    const size_t source = dungeon.placed_rooms[rooms.size()].place_in_pool;
    RoomMetadata metadata = placed_room_metadata(
        metadata_for_new_rooms(config), stored.empty() ? "{}" : stored[source], played.room);
    metadata.playtest = &played.playtest;
    rooms.push_back(room_json_line(played.room, metadata));
  }
  return rooms;
}

}  // namespace

DungeonWithSummary make_dungeon(const Project& project, const std::vector<std::string>& paths,
                                const OutputPath& place, Job& job) {
  constexpr int stages = 3;
  const Config& config = project.config();
  const PlaytestSettings players = read_playtest_settings(config);
  std::vector<RoomWithSourceLabel> files;
  std::vector<std::string> stored;
  for (RoomOrReadError& file : read_pool(paths, config, place.path, job)) {
    if (!file.room) continue;
    files.push_back({file.label, std::move(*file.room)});
    stored.push_back(std::move(file.stored));
  }
  const std::vector<Room> given = files.empty() ? std::vector<Room>{} : under_one_tile_set(files);
  const DungeonSettings settings =
      read_dungeon_settings(config, given.empty() ? *config.tiles : *given[0].tiles);
  RoomExporter exporter(config, config.is_set_by_user("export.formats")
                                    ? config.exports.formats
                                    : std::vector<std::string>{"tmx", "ldtk"});
  OutputFolder folder(place.path, place.force, job.guard(), {"dungeon.json", "dungeon.png"});
  job.report({1, stages});

  const Dungeon dungeon = given.empty()
                              ? made_to_order(config, players, settings, job)
                              : from_pool(files, given, players, settings, config.seed, job);
  const std::vector<std::string> rooms =
      placed_rooms_as_json(dungeon, settings, stored, config, players, job);
  job.report({2, stages});

  for (EditorLevel& level : dungeon_levels(dungeon, rooms)) exporter.add_level(std::move(level));
  exporter.finish(folder, "dungeon", job);
  folder.write("dungeon.json", dungeon_json(dungeon, rooms, settings, config.seed));
  folder.write("dungeon.png", dungeon_png(dungeon, settings, config.exports.scale));
  folder.remove_stale(OutputFolder::Contents::dungeon);
  return {dungeon, describe_dungeon(dungeon, settings)};
}

}  // namespace roomsmith::app
