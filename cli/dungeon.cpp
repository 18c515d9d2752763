#include <algorithm>

#include "cli/command.h"
#include "cli/flags.h"
#include "cli/room_io.h"
#include "cli/terminal.h"
#include "dungeon/assemble.h"
#include "dungeon/departures.h"
#include "input/agent_reader.h"
#include "input/dungeon_reader.h"
#include "output/dungeon_files.h"

namespace roomsmith::cli {
namespace {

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

void report_left_out(const Stock& stock) {
  if (stock.left_out().empty()) return;
  print_progress(counted(std::ssize(stock.left_out()), "room") + " left out:");
  for (const Stock::LeftOut& room : stock.left_out())
    print_progress(fmt::format("  {}: {}", room.played->label, room.reason));
}

void report_on_doors(const Dungeon& dungeon, const Doorways& doorways) {
  for (const Side side : {Side::north, Side::east}) {
    if (doorways.is_askew(side)) print_progress("The pool's " + doorways.describe(side));
  }
  if (dungeon.sealed.empty()) return;
  print_progress(
      fmt::format("The pool lacks fitting rooms with just these doors, so others had their spare "
                  "doors walled up: {}",
                  list_door_patterns(dungeon.sealed)));
}

// `rooms` are those of the files, under one tile set.
Dungeon from_pool(const std::vector<LabeledRoom>& files, const std::vector<Room>& rooms,
                  const PlaytestSettings& players, const DungeonSettings& settings, Seed seed) {
  print_warnings(redefined_tiles(files, *rooms[0].tiles));
  std::vector<PlayedRoom> pool = with_playtests(rooms, players, seed);
  for (size_t i = 0; i < pool.size(); ++i) pool[i].label = files[i].label;
  const Stock stock(pool, settings);
  report_left_out(stock);
  Dungeon dungeon = assemble_dungeon(stock, seed);
  for (Chamber& chamber : dungeon.chambers) chamber.source = files[chamber.place_in_pool].room.id();
  report_on_doors(dungeon, stock.doorways());
  return dungeon;
}

Dungeon made_to_order(const Config& config, const PlaytestSettings& players,
                      DungeonSettings settings) {
  const GeneratorSettings generator = load_generator_settings(config);
  // They have the right doors, unless a template draws more.
  settings.seal_doors = settings.seal_doors && generator.constraints.pins;
  const OrderedRooms ordered =
      order_rooms(generator, config.tables, players, settings, config.seed);
  for (const std::string& note : ordered.notes) print_progress(note);
  Dungeon dungeon = assemble_dungeon(ordered.pool, settings, config.seed);
  print_warnings(departures_from(generator.constraints, dungeon));
  return dungeon;
}

// A folder that holds the pool may also hold the dungeon that is to be replaced. That is no part of
// the pool, unless it is all there is.
std::vector<RoomFile> read_pool(const Invocation& invocation) {
  namespace fs = std::filesystem;
  std::vector<RoomFile> files = read_all_room_files(invocation.paths, invocation.config);
  std::set<fs::path> old_dungeon;
  for (const std::string& name : OutputFolder::dungeon_files(invocation.out))
    old_dungeon.insert(fs::weakly_canonical(fs::absolute(invocation.out) / name));
  const auto resolved = [](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(path));
  };
  for (const std::string& path : invocation.paths) old_dungeon.erase(resolved(path));
  const auto is_old = [&](const RoomFile& file) {
    return old_dungeon.contains(resolved(file.label)) ||
           old_dungeon.contains(resolved(file.label.substr(0, file.label.rfind('#'))));
  };
  if (old_dungeon.empty() || std::ranges::all_of(files, is_old)) return files;
  std::erase_if(files, is_old);
  for (const fs::path& file : old_dungeon) invocation.safeguard.exempt_input(file);
  return files;
}

ExitStatus make_dungeon(const Invocation& invocation) {
  const Config& config = invocation.config;
  const PlaytestSettings players = read_playtest_settings(config);
  std::vector<LabeledRoom> files;
  std::vector<std::string> stored;
  for (RoomFile& file : read_pool(invocation)) {
    if (!file.room) continue;
    files.push_back({file.label, std::move(*file.room)});
    stored.push_back(std::move(file.stored));
  }
  const std::vector<Room> given = files.empty() ? std::vector<Room>{} : under_one_tile_set(files);
  const DungeonSettings settings =
      read_dungeon_settings(config, given.empty() ? *config.tiles : *given[0].tiles);
  const Node formats = config.layers.root()["export"]["formats"];
  EditorWriter editors(config, Layers::is_users(formats) ? RoomWriter::configured_formats(config)
                                                         : std::vector<std::string>{"tmx", "ldtk"});
  OutputFolder folder(invocation.out, invocation.has("--force"), invocation.safeguard,
                      {"dungeon.json", "dungeon.png"});

  const Dungeon dungeon = given.empty() ? made_to_order(config, players, settings)
                                        : from_pool(files, given, players, settings, config.seed);

  std::vector<Room> finished;
  finished.reserve(dungeon.chambers.size());
  for (const Chamber& chamber : dungeon.chambers) finished.push_back(chamber.room);
  std::vector<std::string> rooms;
  for (const PlayedRoom& played : with_playtests(finished, players, config.seed)) {
    if (dungeon.layout.slots[rooms.size()].kind == RoomKind::boss)
      report_additions(settings, played.playtest.measures[Measure::difficulty]);
    const size_t source = dungeon.chambers[rooms.size()].place_in_pool;
    RoomNotes notes = chamber_notes(notes_for_new_rooms(config),
                                    files.empty() ? "{}" : stored[source], played.room);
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
