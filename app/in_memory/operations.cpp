#include "app/in_memory/operations.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "app/curation/curated_rooms.h"
#include "app/curation/variations.h"
#include "app/dungeons/placed_rooms.h"
#include "app/export/room_exporter.h"
#include "app/loading.h"
#include "app/rooms/kind_generators.h"
#include "app/rooms/kind_players.h"
#include "app/runs/run_plan.h"
#include "app/runs/run_summary.h"
#include "feedback/curation.h"
#include "input/packed_files.h"
#include "input/rooms/room_ids.h"
#include "input/rooms/room_json.h"
#include "input/rooms/room_origin.h"
#include "input/sokoban/level_reader.h"
#include "output/dungeons/dungeon_files.h"
#include "output/dungeons/dungeon_map.h"

namespace roomsmith::app {
namespace {

RoomOrigin origin_of_any(const RoomWithMetadata& room) {
  return room.origin ? *room.origin : stored_origin(room.stored);
}

std::string stored_notes_in(const std::string& json) {
  return stored_notes(JsonNode::parse(json, "the room"));
}

GenerationFailed failure_of(const GenerationResult& made) {
  return GenerationFailed(describe(made.rejections) + "; loosen it, or raise generate.attempts");
}

void add_playtest(RoomWithMetadata& room, const PlaytestResult& playtest, const Config& config) {
  RoomMetadata metadata = metadata_of(room);
  metadata.playtest = &playtest;
  metadata.personas = &config.personas;
  room.stored = stored_notes_in(room_json_line(room.room, metadata));
}

std::vector<Room> bare_rooms(const std::vector<RoomWithMetadata>& rooms) {
  std::vector<Room> bare;
  bare.reserve(rooms.size());
  for (const RoomWithMetadata& one : rooms) bare.push_back(one.room);
  return bare;
}

}  // namespace

struct InMemoryOperations::PlayersAndGenerator {
  explicit PlayersAndGenerator(const Config& config)
      : players(config), generators(config, nullptr) {}

  KindPlayers players;
  KindGenerators generators;
};

InMemoryOperations::InMemoryOperations(Project project) : project_(std::move(project)) {
  const PackedFiles::InUse packed(project_.packed_files());
  loaded_ = std::make_shared<PlayersAndGenerator>(project_.config());
}

template <class Work>
auto InMemoryOperations::as_job(Work work) const {
  JobListener listener = hooks.listener;
  listener.on_progress = [this](JobProgress progress) {
    hooks.listener.on_progress(progress);
    hooks.stop_if_cancelled();
  };
  Job job(listener);
  // It would otherwise hear of the files that other callers read.
  job.stop_following_reads();
  return tbb::task_arena(hooks.threads > 0 ? hooks.threads : tbb::task_arena::automatic)
      .execute([&] {
        const PackedFiles::InUse packed(project_.packed_files());
        return work(job);
      });
}

std::vector<std::string> InMemoryOperations::personas() const {
  std::vector<std::string> names;
  std::ranges::transform(project_.config().personas, std::back_inserter(names), &Persona::name);
  return names;
}

Seed InMemoryOperations::seed() const { return project_.config().seed; }

const TileSet& InMemoryOperations::tiles() const { return *project_.config().of_kind("").tiles; }

PolicyShape InMemoryOperations::policy_shape() const { return policy_shape_of(project_.config()); }

void InMemoryOperations::require_same_game(const Room& room) const {
  const Game& game = project_.config().game();
  if (&room.tiles->game() == &game) return;
  throw InputError(
      "the room {} is of the game {}, and this config is of {}; load the room's config", room.id(),
      room.tiles->game().name, game.name);
}

RoomWithMetadata InMemoryOperations::generate(Seed seed, uint64_t index,
                                              std::string_view kind) const {
  const Config& config = project_.config();
  GenerationResult made = loaded_->generators.make(seed, index, kind);
  if (!made.room) throw failure_of(made);
  return {std::move(*made.room), config.exports.tags, made.origin};
}

std::vector<KindSummary> InMemoryOperations::kinds() const {
  std::vector<KindSummary> kinds;
  for (const RoomKind& kind : project_.config().kinds)
    kinds.push_back({kind.name, kind.about, as_number(kind.weight)});
  return kinds;
}

RoomWithMetadata InMemoryOperations::parse(std::string_view text) const {
  const Config& config = project_.config();
  const bool is_json = text.find("\"rows\"") != std::string_view::npos;
  Room room = is_json ? read_room_json(JsonNode::parse(text, "the room"), config)
              : uses_sokoban_text(config)
                  ? read_only_sokoban_level(text, config, "the room")
                  : read_glyphs_or_ids(text, config.of_kind(""), "the room").room.value();
  check_room_size(room.size(), "the room");
  if (room.kind_name.empty()) room.kind_name = config.chosen_kind;
  return {std::move(room), config.exports.tags, std::nullopt,
          is_json ? stored_notes(JsonNode::parse(text, "the room")) : "{}"};
}

Proof InMemoryOperations::check(const Room& room, bool finds_solutions) const {
  ProofSettings settings = project_.config().of_kind(room.kind_name).check.for_room(room, "");
  settings.find_solutions = finds_solutions;
  return prove(room, settings);
}

NamedRoomMeasures InMemoryOperations::playtest(const Room& room, Seed seed) const {
  require_same_game(room);
  std::optional<KindPlayers> hooked;
  if (hooks.judge || hooks.policy)
    hooks.attach_to(hooked.emplace(loaded_->players), project_.config());
  const PlaytestResult result = (hooked ? *hooked : loaded_->players).playtest({&room, 1}, seed)[0];
  return {result.engagement, loaded_->players.config_for(room).variables, variable_values(result)};
}

std::vector<RoomWithMetadata> InMemoryOperations::generate_many(Seed seed, uint64_t first_index,
                                                                size_t count,
                                                                std::string_view kind) const {
  const Config& config = project_.config();
  constexpr size_t most = 1'000'000;
  if (count > most) throw InputError("`count` is {}; give at most {} at a time", count, most);
  constexpr size_t chunk = 64;
  Rooms rooms;
  as_job([&](const Job& job) {
    for (size_t next = 0; next < count;) {
      std::vector<GenerationResult> made(std::min(count - next, chunk));
      tbb::parallel_for(size_t{0}, made.size(), [&](size_t i) {
        hooks.stop_if_cancelled();
        made[i] = loaded_->generators.make(seed, first_index + next + i, kind);
      });
      for (GenerationResult& one : made) {
        if (one.room) rooms.push_back({std::move(*one.room), config.exports.tags, one.origin});
      }
      if (rooms.empty()) throw failure_of(made[0]);
      next += made.size();
      job.report({static_cast<int64_t>(next), static_cast<int64_t>(count)});
    }
  });
  return rooms;
}

std::vector<RoomWithMetadata> InMemoryOperations::playtest_many(Rooms rooms, Seed seed) const {
  KindPlayers players = loaded_->players;
  hooks.attach_to(players, project_.config());
  as_job([&](const Job& /*job*/) {
    const std::vector<PlaytestResult> results = players.playtest(bare_rooms(rooms), seed);
    tbb::parallel_for(size_t{0}, rooms.size(), [&](size_t i) {
      hooks.stop_if_cancelled();
      add_playtest(rooms[i], results[i], project_.config());
    });
  });
  return rooms;
}

std::vector<RoomWithMetadata> InMemoryOperations::vary(const RoomWithMetadata& parent,
                                                       const VariationRequest& request,
                                                       Seed seed) const {
  require_same_game(parent.room);
  constexpr int most = 10'000;
  if (request.count < 1 || request.count > most)
    throw InputError("`count` is {}; give 1 to {}", request.count, most);
  std::set<uint64_t> made{parent.room.hash()};
  RoomVariations variations = as_job([&](const Job& /*job*/) {
    return make_variations({parent.room, origin_of_any(parent)}, "the room",
                           {request.count, request.is_far, request.region}, seed,
                           loaded_->generators, made, hooks.stop_if_cancelled);
  });
  if (variations.rooms.empty()) throw GenerationFailed(variations.shortfall);
  std::vector<RoomWithMetadata> rooms;
  rooms.reserve(variations.rooms.size());
  for (auto& [room, origin] : variations.rooms)
    rooms.push_back({std::move(room), project_.config().exports.tags, std::move(origin)});
  return rooms;
}

std::vector<RoomWithMetadata> InMemoryOperations::run(const std::vector<RoomWithMetadata>& included,
                                                      const std::vector<RoomWithMetadata>& rejected,
                                                      Seed seed) const {
  const Config& config = project_.config();
  if (config.earlier_run)
    throw config.error_at("run.from", "only the command `run` starts from a folder; remove this");
  Curation curation;
  for (const RoomWithMetadata& one : included)
    curation.included.push_back({one.room, origin_of_any(one), one.stored});
  for (const RoomWithMetadata& one : rejected) curation.rejected.push_back(one.room);
  settle_curation(curation);
  std::vector<KindResult> kinds = as_job([&](const Job& job) {
    inherit_curation(curation, read_curation(config, job));
    leave_out_other_kinds(curation, config, job);
    RunPlan plan(config, nullptr, curation);
    hooks.attach_to(plan.players(), config);
    plan.load(job);
    plan.set_seed(seed);
    std::vector<RunState> states = plan.first_states();
    int batches_done = 0;
    plan.run_batches(states, [&] { job.report({++batches_done, config.run.batches}); });
    std::vector<KindResult> results = plan.conclude(std::move(states));
    const std::string shortfalls = describe_shortfalls(results, plan);
    if (std::ranges::all_of(results,
                            [](const KindResult& kind) { return kind.result.kept.empty(); }))
      throw GenerationFailed(shortfalls);
    if (!shortfalls.empty()) job.warn({shortfalls});
    return results;
  });
  std::vector<RoomWithMetadata> rooms;
  for (KindResult& kind : kinds) {
    for (CandidateRoom& kept : kind.result.kept) {
      rooms.push_back({std::move(kept.room), config.exports.tags, std::nullopt,
                       kept.included_notes.value_or("{}")});
      if (!kept.included_notes) rooms.back().origin = std::move(kept.origin);
      add_playtest(rooms.back(), kept.playtest, config);
    }
  }
  return rooms;
}

DungeonInMemory InMemoryOperations::make_dungeon(const Rooms& pool, Seed seed) const {
  Config config = project_.config();
  config.seed = seed;
  std::vector<RoomOrReadError> files;
  files.reserve(pool.size());
  for (const RoomWithMetadata& one : pool)
    files.push_back({one.room.id(), one.room, "", stored_notes_in(json_line(one))});
  return as_job([&](const Job& job) {
    const DungeonRoomSource source(config, std::move(files), job);
    DungeonAndPool made = source.assemble();
    const std::vector<std::string> lines = placed_rooms_as_json(made, source, config, job);
    Rooms rooms;
    rooms.reserve(lines.size());
    for (const DungeonRoom& placed : made.dungeon.placed_rooms) {
      rooms.push_back({placed.room,
                       {},
                       made.pool[placed.place_in_pool].origin,
                       stored_notes_in(lines[rooms.size()])});
    }
    return DungeonInMemory{made.dungeon, std::move(rooms), dungeon_json(made.dungeon, lines, seed),
                           dungeon_png(made.dungeon, config.exports.scale)};
  });
}

std::vector<RoomWithMetadata> InMemoryOperations::read(const std::string& path) const {
  const Config& config = project_.config();
  Rooms rooms;
  as_job([&](const Job& job) {
    for_each_room({path}, config, [&](RoomOrReadError file) {
      hooks.stop_if_cancelled();
      if (!file.room) throw InputError("{}", file.error);
      if (!file.note.empty()) job.note(fmt::format("{}: {}", file.label, file.note));
      rooms.push_back(
          {std::move(*file.room), config.exports.tags, std::nullopt, std::move(file.stored)});
    });
  });
  return rooms;
}

void InMemoryOperations::write(const Rooms& rooms, const std::vector<std::string>& formats,
                               const OutputPath& folder) const {
  std::vector<RoomMetadata> metadata;
  metadata.reserve(rooms.size());
  for (const RoomWithMetadata& one : rooms) metadata.push_back(metadata_of(one));
  as_job([&](Job& job) {
    const Config& config = project_.config();
    RoomExporter exporter(config, formats.empty() ? config.exports.formats : formats);
    exporter.leave_earlier_maps_whole();
    OutputFolder out(folder.path, folder.force, job.guard());
    exporter.write(out, bare_rooms(rooms), metadata);
    exporter.finish(out, "rooms", job);
  });
}

}  // namespace roomsmith::app
