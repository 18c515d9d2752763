#include "app/rooms/single_rooms.h"

#include <tbb/task_arena.h>

#include "app/curation/curated_rooms.h"
#include "app/curation/variations.h"
#include "app/loading.h"
#include "app/rooms/kind_generators.h"
#include "app/rooms/kind_players.h"
#include "app/runs/run_plan.h"
#include "feedback/curation.h"
#include "input/rooms/room_ids.h"
#include "input/rooms/room_json.h"
#include "input/rooms/room_origin.h"
#include "input/sokoban/level_reader.h"

namespace roomsmith::app {
namespace {

RoomOrigin origin_of_any(const RoomWithMetadata& room) {
  return room.origin ? *room.origin : stored_origin(room.stored);
}

template <class Work>
auto on_this_thread(Work work) {
  return tbb::task_arena(1).execute(work);
}

}  // namespace

struct SingleRoomOperations::PlayersAndGenerator {
  explicit PlayersAndGenerator(const Config& config)
      : players(config), generators(config, nullptr) {}

  KindPlayers players;
  KindGenerators generators;
};

SingleRoomOperations::SingleRoomOperations(Project project)
    : project_(std::move(project)),
      loaded_(std::make_unique<PlayersAndGenerator>(project_.config())) {}

SingleRoomOperations::~SingleRoomOperations() = default;

RoomWithMetadata SingleRoomOperations::generate(Seed seed, uint64_t index,
                                                std::string_view kind) const {
  const Config& config = project_.config();
  GenerationResult made = loaded_->generators.make(seed, index, kind);
  if (!made.room)
    throw GenerationFailed(describe(made.rejections) + "; loosen it, or raise generate.attempts");
  return {std::move(*made.room), config.exports.tags, made.origin};
}

std::vector<KindSummary> SingleRoomOperations::kinds() const {
  std::vector<KindSummary> kinds;
  for (const RoomKind& kind : project_.config().kinds)
    kinds.push_back({kind.name, kind.about, as_number(kind.weight)});
  return kinds;
}

RoomWithMetadata SingleRoomOperations::parse(std::string_view text) const {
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

Proof SingleRoomOperations::check(const Room& room, bool finds_solutions) const {
  ProofSettings settings = project_.config().of_kind(room.kind_name).check.for_room(room, "");
  settings.find_solutions = finds_solutions;
  return prove(room, settings);
}

NamedRoomMeasures SingleRoomOperations::playtest(const Room& room, Seed seed) const {
  const PlaytestResult result = loaded_->players.playtest({&room, 1}, seed)[0];
  return {result.engagement, loaded_->players.config_for(room).variables, variable_values(result)};
}

std::vector<RoomWithMetadata> SingleRoomOperations::vary(const RoomWithMetadata& parent,
                                                         const VariationRequest& request,
                                                         Seed seed) const {
  constexpr int most = 10'000;
  if (request.count < 1 || request.count > most)
    throw InputError("`count` is {}; give 1 to {}", request.count, most);
  std::set<uint64_t> made{parent.room.hash()};
  RoomVariations variations = on_this_thread([&] {
    return make_variations({parent.room, origin_of_any(parent)}, "the room",
                           {request.count, request.is_far, request.region}, seed,
                           loaded_->generators, made, [] {});
  });
  if (variations.rooms.empty()) throw GenerationFailed(variations.shortfall);
  std::vector<RoomWithMetadata> rooms;
  rooms.reserve(variations.rooms.size());
  for (auto& [room, origin] : variations.rooms)
    rooms.push_back({std::move(room), project_.config().exports.tags, std::move(origin)});
  return rooms;
}

std::vector<RoomWithMetadata> SingleRoomOperations::run(
    const std::vector<RoomWithMetadata>& included, const std::vector<RoomWithMetadata>& rejected,
    Seed seed) const {
  const Config& config = project_.config();
  if (config.earlier_run)
    throw config.error_at("run.from", "only the command `run` starts from a folder; remove this");
  Curation curation;
  for (const RoomWithMetadata& one : included)
    curation.included.push_back({one.room, origin_of_any(one), one.stored});
  for (const RoomWithMetadata& one : rejected) curation.rejected.push_back(one.room);
  settle_curation(curation);
  std::vector<KindResult> kinds = on_this_thread([&] {
    const Job job;
    inherit_curation(curation, read_curation(config, job));
    leave_out_other_kinds(curation, config, job);
    RunPlan plan(config, nullptr, curation);
    plan.load(job);
    plan.set_seed(seed);
    std::vector<RunState> states = plan.first_states();
    plan.run_batches(states, [] {});
    return plan.conclude(std::move(states));
  });
  std::vector<RoomWithMetadata> rooms;
  for (KindResult& kind : kinds) {
    for (CandidateRoom& kept : kind.result.kept) {
      rooms.push_back({std::move(kept.room), config.exports.tags, std::nullopt,
                       kept.included_notes.value_or("{}")});
      if (!kept.included_notes) rooms.back().origin = std::move(kept.origin);
    }
  }
  if (rooms.empty()) throw GenerationFailed("the run kept no room; `roomsmith run` says why");
  return rooms;
}

std::string json_line(const RoomWithMetadata& room) {
  return room_json_line(room.room,
                        {.tags = room.tags, .origin = room.origin ? &*room.origin : nullptr});
}

}  // namespace roomsmith::app
