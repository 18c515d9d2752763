#include "app/rooms/single_rooms.h"

#include "app/loading.h"
#include "app/rooms/kind_generators.h"
#include "app/rooms/kind_players.h"
#include "input/rooms/room_ids.h"
#include "input/rooms/room_json.h"
#include "input/sokoban/level_reader.h"

namespace roomsmith::app {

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
  return {std::move(room), config.exports.tags, std::nullopt};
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

std::string json_line(const RoomWithMetadata& room) {
  return room_json_line(room.room,
                        {.tags = room.tags, .origin = room.origin ? &*room.origin : nullptr});
}

}  // namespace roomsmith::app
