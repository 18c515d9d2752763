#include "app/dungeons/dungeon_rooms.h"

#include <set>

#include "app/dungeons/dungeon_notes.h"
#include "app/loading.h"
#include "app/rooms/kind_players.h"
#include "dungeon/assemble.h"
#include "dungeon/broken_constraints.h"
#include "dungeon/chunks/joined_level.h"
#include "dungeon/generated_pool.h"
#include "input/agents/agent_reader.h"
#include "input/config/sections/dungeon_reader.h"
#include "input/config/sections/generator_reader.h"
#include "input/config/sections/kinds_reader.h"
#include "output/files/output_folder.h"

namespace roomsmith::app {
namespace {

std::vector<std::string> kinds_among(const std::vector<RoomWithSourceLabel>& files) {
  std::set<std::string> kinds;
  for (const RoomWithSourceLabel& file : files) kinds.insert(file.room.kind_name);
  kinds.erase("");
  return {kinds.begin(), kinds.end()};
}

}  // namespace

std::vector<DungeonPoolRoom> played_by_kind(const std::vector<Room>& rooms, const Config& config) {
  std::vector<DungeonPoolRoom> pool;
  for (PlaytestResult& result : KindPlayers(config).playtest(rooms, config.seed))
    pool.push_back({rooms[pool.size()], std::move(result)});
  return pool;
}

std::vector<RoomOrReadError> read_dungeon_pool(const std::vector<std::string>& paths,
                                               const Config& config,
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

DungeonRoomSource::DungeonRoomSource(const Config& config, std::vector<RoomOrReadError> files,
                                     const Job& job)
    : config_(config),
      job_(job),
      has_pool_(!files.empty()),
      files_(std::move(files)),
      tiles_(config.of_kind("").tiles) {
  std::vector<RoomWithSourceLabel> labeled;
  for (const RoomOrReadError& file : files_) {
    labeled.push_back({file.label, file.room.value_or(Room{})});
    rooms_.push_back(labeled.back().room);
  }
  const std::vector<std::string> kinds = kinds_among(labeled);
  const bool has_plan = config.layers.at("dungeon.plan").present();
  if (has_pool_ && (!has_plan || kinds.empty())) {
    rooms_ = under_one_tile_set(labeled);
    tiles_ = rooms_[0].tiles;
    job.warn(redefined_tiles(labeled, *tiles_));
    if (has_plan) job.note("No room of the pool has a kind, so dungeon.plan is not followed");
    if (!kinds.empty() && !config.game().joins_chunks)
      job.note(
          "The pool's rooms have kinds; to place them by kind, give a config with dungeon.plan");
  }
  settings_ =
      read_dungeon_settings(config, *tiles_, has_pool_ ? std::optional(kinds) : std::nullopt);
  if (settings_.plan) read_own_rooms(*settings_.plan);
}

void DungeonRoomSource::read_own_rooms(const DungeonPlan& plan) {
  for (size_t i = plan.files.size(); i-- > 0;) {
    std::vector<RoomOrReadError> read;
    try {
      read = read_all_room_files({plan.files[i]}, config_);
    } catch (const InputError& error) {
      throw config_.error_at("dungeon.plan", "{}", error.what());
    }
    if (read.size() != 1) {
      throw config_.error_at("dungeon.plan", "{} holds {} rooms; name a file of one room",
                             plan.files[i], read.size());
    }
    rooms_.insert(rooms_.begin(), read[0].room.value_or(Room{}));
    files_.insert(files_.begin(), std::move(read[0]));
  }
}

DungeonAndPool DungeonRoomSource::assemble() const {
  if (config_.game().joins_chunks) return joined_from_chunks();
  DungeonAndPool made = has_pool_        ? from_pool()
                        : settings_.plan ? made_by_plan(*settings_.plan)
                                         : made_without_plan();
  if (settings_.plan) report_on_plan(made.dungeon, *settings_.plan, job_);
  return made;
}

std::string DungeonRoomSource::stored(size_t place_in_pool) const {
  return place_in_pool < files_.size() ? files_[place_in_pool].stored : "{}";
}

std::vector<DungeonPoolRoom> DungeonRoomSource::played_files() const {
  std::vector<DungeonPoolRoom> pool = played_by_kind(rooms_, config_);
  for (size_t i = 0; i < pool.size(); ++i) {
    pool[i].label = files_[i].label;
    if (settings_.plan && i < settings_.plan->files.size())
      pool[i].planned_file = settings_.plan->files[i];
  }
  return pool;
}

DungeonAndPool DungeonRoomSource::from_pool() const {
  std::vector<DungeonPoolRoom> pool = played_files();
  UsableRooms usable_rooms(pool, settings_, *tiles_);
  refuse_unusable_own_rooms(usable_rooms);
  report_left_out(usable_rooms, job_);
  if (settings_.plan) report_absent_kinds(usable_rooms, *settings_.plan, job_);
  Dungeon dungeon = assemble_dungeon(usable_rooms, config_.seed);
  report_on_doors(dungeon, usable_rooms.door_positions(), job_);
  return {std::move(dungeon), std::move(pool)};
}

KindMaker DungeonRoomSource::maker_of(const std::string& kind) const {
  const Config& own = config_.of_kind(kind);
  return naming_kind_in_errors(kind, [&] {
    KindMaker maker{load_generator_settings(own, job_), own.tables, read_playtest_settings(own)};
    // This throws for constraints that conflict, which no layout could make up for.
    const RoomGenerator trial(maker.generator, maker.tables);
    return maker;
  });
}

DungeonAndPool DungeonRoomSource::joined_from_chunks() const {
  if (has_pool_) {
    constexpr size_t most_named = 5;
    ChunkSupply supply(played_files(), {}, {}, settings_);
    const std::vector<std::string> unusable = supply.unusable_rooms();
    for (size_t i = 0; i < std::min(most_named, unusable.size()); ++i) job_.note(unusable[i]);
    if (unusable.size() > most_named)
      job_.note(fmt::format("{} more rooms are left out", unusable.size() - most_named));
    return join_chunks(std::move(supply), settings_, tiles_, config_.seed);
  }
  std::vector<KindMaker> makers;
  std::vector<Weight> weights;
  for (const RoomKind& kind : config_.kinds) {
    if (kind.weight == 0 || !config_.chosen_kind.empty()) continue;
    makers.push_back(maker_of(kind.name));
    weights.push_back(kind.weight);
  }
  if (makers.empty()) makers.push_back(maker_of(config_.chosen_kind));
  weights.resize(makers.size(), unit_weight);
  return join_chunks({{}, std::move(makers), std::move(weights), settings_}, settings_, tiles_,
                     config_.seed);
}

DungeonAndPool DungeonRoomSource::made_by_plan(const DungeonPlan& plan) const {
  std::vector<KindMaker> kinds;
  for (const std::string& name : plan.kinds()) kinds.push_back(maker_of(name));
  DungeonAndPool made = make_planned_dungeon(
      plan, settings_, *tiles_,
      {kinds, played_files(), config_.seed, [&](const std::string& note) { job_.note(note); },
       [&] {
         job_.report({1, 3});
       }});
  report_on_doors(made.dungeon, DoorPositionTally(made.dungeon.cell_size), job_);
  return made;
}

DungeonAndPool DungeonRoomSource::made_without_plan() const {
  const Config& config = config_.of_kind("");
  if (!read_generator_settings(config).constraints.inside_doors.empty()) {
    throw config_.error_at("room.doors",
                           "a dungeon joins rooms by doors in their walls, and cannot join inside "
                           "doors such as stairs; give the doors sides");
  }
  if (!config_.kinds.empty() && config_.chosen_kind.empty()) {
    throw config_.error_at("kinds",
                           "a dungeon needs to know where they go; write a dungeon.plan, give it "
                           "the rooms of a run, or use one kind with --set kind=NAME");
  }
  const GeneratorSettings generator = load_generator_settings(config, job_);
  DungeonSettings settings = settings_;
  // Rooms that are made to order have no spare doors to seal, unless a template draws some.
  settings.seal_doors = settings.seal_doors && generator.constraints.pins;
  GeneratedDungeonRooms ordered = generate_pool(
      generator, config.tables, read_playtest_settings(config), settings, config.seed);
  for (const std::string& note : ordered.notes) job_.note(note);
  UsableRooms usable_rooms(ordered.pool, settings, *tiles_);
  Dungeon dungeon = assemble_dungeon(usable_rooms, config.seed);
  job_.warn(broken_constraints(generator.constraints, dungeon));
  return {std::move(dungeon), std::move(ordered.pool)};
}

}  // namespace roomsmith::app
