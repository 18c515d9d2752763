#include <algorithm>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "dungeon/assemble.h"
#include "input/agent_reader.h"
#include "input/dungeon_reader.h"
#include "output/dungeon_files.h"

namespace roomsmith::cli {
namespace {

std::vector<Room> read_pool(const Invocation& invocation) {
  std::vector<Room> rooms;
  for (const LabeledRoom& file : read_all_rooms(invocation.paths, invocation.config))
    rooms.push_back(file.room);
  return rooms.empty() ? rooms : under_one_tile_set(rooms);
}

std::string in_words(const Dungeon& dungeon, const DungeonSettings& settings) {
  const Layout& layout = dungeon.layout;
  const auto count = [](int64_t made, int wanted, std::string_view noun) {
    return counted(made, noun) +
           (made < wanted ? fmt::format(" (no more of the {} fit)", wanted) : "");
  };
  return fmt::format(
      "{} with {}, {} and {}; the boss is {} from the start",
      counted(std::ssize(layout.slots), "room"),
      count(std::ssize(layout.links) + 1 - std::ssize(layout.slots), settings.loops, "loop"),
      count(std::ranges::count(layout.slots, RoomKind::treasure, &Slot::kind),
            settings.treasure_rooms, "treasure room"),
      count(std::ranges::count(layout.links, true, &Link::locked), settings.locks, "lock"),
      counted(std::ranges::max(layout.slots, {}, &Slot::depth).depth, "door"));
}

void report_additions(const DungeonSettings& settings, double boss_difficulty) {
  if (!settings.boss.empty()) {
    print_progress(
        fmt::format("The last room gains a \"{}\" (dungeon.boss; null for none), and then has a "
                    "difficulty of {:.2f}",
                    settings.boss, boss_difficulty));
  }
  if (settings.locks > 0) {
    print_progress(
        fmt::format("Each locked door costs as a \"{}\" does, and has a \"{}\" added for it "
                    "(dungeon.lock, dungeon.key)",
                    settings.lock, settings.key));
  }
}

void report_on_pool(const Dungeon& dungeon) {
  if (dungeon.left_out > 0) {
    print_progress(counted(dungeon.left_out, "room") +
                   " left out: repeated, faulty, of another size, or with a toll in keys");
  }
  if (dungeon.sealed.empty()) return;
  print_progress(
      fmt::format("The pool lacks fitting rooms with just these doors, so others had their spare "
                  "doors walled up: {}",
                  list_door_patterns(dungeon.sealed)));
}

ExitStatus make_dungeon(const Invocation& invocation) {
  const Config& config = invocation.config;
  const PlaytestSettings players = read_playtest_settings(config);
  const std::vector<Room> given = read_pool(invocation);
  DungeonSettings settings =
      read_dungeon_settings(config, given.empty() ? *config.tiles : *given[0].tiles);
  const Node formats = config.layers.root()["export"]["formats"];
  EditorWriter editors(config, Layers::is_users(formats) ? RoomWriter::configured_formats(config)
                                                         : std::vector<std::string>{"tmx", "ldtk"});
  OutputFolder folder(invocation.out, invocation.has("--force"), invocation.safeguard,
                      {"dungeon.json", "dungeon.png"});

  // Rooms made to order have the right doors.
  settings.seal_doors =
      settings.seal_doors && (!given.empty() || config.layers.root()["room"]["template"].present());
  const std::vector<PlayedRoom> pool =
      given.empty() ? order_rooms(load_generator_settings(config), config.tables, players, settings,
                                  config.seed)
                    : with_playtests(given, players, config.seed);
  const Dungeon dungeon = assemble_dungeon(pool, settings, config.seed);
  if (!given.empty()) report_on_pool(dungeon);

  std::vector<Room> finished;
  finished.reserve(dungeon.chambers.size());
  for (const Chamber& chamber : dungeon.chambers) finished.push_back(chamber.room);
  std::vector<std::string> rooms;
  RoomNotes notes = notes_for_new_rooms(config);
  for (const PlayedRoom& played : with_playtests(finished, players, config.seed)) {
    if (dungeon.layout.slots[rooms.size()].kind == RoomKind::boss)
      report_additions(settings, played.playtest.measures[Measure::difficulty]);
    notes.playtest = &played.playtest;
    rooms.push_back(room_json_line(played.room, notes));
  }
  for (EditorLevel& level : dungeon_levels(dungeon, rooms)) editors.add(std::move(level));
  editors.write(folder, "dungeon");
  folder.write("dungeon.json", dungeon_json(dungeon, rooms, settings, config.seed));
  folder.write("dungeon.png",
               dungeon_png(dungeon, settings, config.layers.root()["export"]["scale"].integer()));
  folder.remove_stale(OutputFolder::Contents::dungeon);
  print_result(
      fmt::format("Proved {}. Open {}/dungeon.png\n", in_words(dungeon, settings), invocation.out));
  return done;
}

}  // namespace

Command dungeon_command() {
  return {
      "dungeon",
      "Lay rooms out as a proved dungeon, with a boss, treasure, loops and locks",
      "roomsmith dungeon out/rooms --rooms 20 --out dungeon",
      Paths::optional,
      "The folder for its JSON, its map, and its Tiled and LDtk worlds",
      true,
      {shorthand("--rooms", "N", "dungeon.rooms", "Rooms in the dungeon"), format_flag(),
       tileset_flag(), embed_tileset_flag(), into_flag(), agent_flag(), size_flag(), slice_flag()},
      {},
      make_dungeon,
      {},
      "The pool of rooms; without one, rooms are made to order"};
}

}  // namespace roomsmith::cli
