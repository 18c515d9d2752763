#include "input/agents/recording_reader.h"

#include <algorithm>

#include "agent/game_agent_factories.h"
#include "core/paths.h"
#include "core/tiles/enemy.h"
#include "input/files.h"
#include "input/rooms/room_json.h"

namespace roomsmith {
namespace {

std::string rules_of(const TileDefinition& kind, const TileSet& tiles) {
  std::string rules = fmt::format("{} {} {}", name_of(kind.role), kind.on,
                                  kind.enemy ? kind.enemy->definition : "");
  for (const Effect& effect : kind.effects) {
    rules += fmt::format(
        " {} {} {}", static_cast<int>(effect.kind), effect.amount,
        takes_amount(effect.kind) ? tiles.resources()[effect.resource].name : effect.name);
  }
  return rules;
}

// A recorded room stores the rules that it was played under. `plain` is a config that overrides
// none of them.
Room read_room(const JsonNode& node, const Config& config, const Config& plain) {
  Room recorded = read_room_json(node, plain);
  check_room_size(recorded.size(), node.place());
  if (node["id"].text() != recorded.id())
    throw node["rows"].error("they are not those of the room that was played, {}; record it again",
                             node["id"].text());
  const Room configured = read_room_json(node, config);
  const auto refuse = [&](const std::string& key) {
    return node.error(
        "it was recorded under other rules: the config changes {}; leave that out, or record it "
        "again",
        key);
  };
  for (const JsonNode& entry : node["legend"].members()) {
    const auto rules = [&](const TileSet& tiles) {
      return rules_of(tiles[tiles.with_glyph(entry.key()).value_or(0)], tiles);
    };
    if (rules(*recorded.tiles) != rules(*configured.tiles))
      throw refuse("tiles." + entry["name"].text());
  }
  const auto settings_of = [](const Room& room) {
    return room.tiles->settings() ? room.tiles->settings()->definition : "{}";
  };
  if (settings_of(recorded) != settings_of(configured))
    throw refuse(std::string(config.game().settings_key));
  for (const Resource& resource : configured.tiles->resources()) {
    const bool matters = resource.vital || node["resources"][resource.name].present();
    if (matters && std::ranges::count(recorded.tiles->resources(), resource) == 0)
      throw refuse("resources." + resource.name);
  }
  return recorded;
}

Recording read_recording(const JsonNode& file, const Config& config, const Config& plain,
                         BatchEnvironment& environment) {
  file.expect_format(recording_format);
  Recording recording{read_room(file["room"], config, plain), file["entrance"].integer(),
                      read_seed(file["seed"]), file["player"].text(),
                      read_actions(file["actions"].text(), config.game(), file["actions"].place(),
                                   "record it again")};
  const std::unique_ptr<PreparedRoom> prepared = environment.prepared(recording.room);
  if (recording.entrance < 0 || recording.entrance >= std::ssize(prepared->shortest)) {
    throw file["entrance"].error("the room has no such entrance; record it again");
  }
  size_t taken = 0;
  const EpisodeEndState ending = recording.ending =
      replay(recording, environment, *prepared, {}, [&] { ++taken; });
  const JsonNode stored = file["ending"];
  if (taken < recording.actions.size() ||
      stored["status"].text() != status_names[static_cast<size_t>(ending.status)] ||
      ending != EpisodeEndState{ending.status,
                                {stored["x"].integer(), stored["y"].integer()},
                                stored["items"].integer(),
                                stored["kills"].integer(),
                                stored["damage"].integer()}) {
    throw file["actions"].error(
        "they do not lead to the recorded ending, so they do not fit this room and its rules; "
        "record it again");
  }
  return recording;
}

}  // namespace

std::vector<Action> read_actions(std::string_view letters, const Game& game, std::string_view place,
                                 std::string_view advice) {
  const GameAgentFactories& play = game.play;
  const size_t heads = play.action_heads.size();
  std::vector<Action> actions(letters.size() / heads);
  for (size_t i = 0; i < actions.size(); ++i) {
    for (size_t head = 0, first = 0; head < heads; first += play.action_heads[head++]) {
      const std::string_view own = play.action_letters.substr(first, play.action_heads[head]);
      const size_t action = own.find(letters[i * heads + head]);
      if (action == std::string_view::npos)
        throw InputError("{}: action {} is none of \"{}\"; {}", place, i + 1, own, advice);
      actions[i][head] = static_cast<uint8_t>(action);
    }
  }
  return actions;
}

std::vector<Recording> read_recordings(const std::vector<std::string>& paths,
                                       const Config& config) {
  const Config plain(ConfigLayers::of_game(config.game()));
  const std::unique_ptr<BatchEnvironment> environment =
      make_environment(config.train.environment, 1);
  std::vector<Recording> recordings;
  for (const std::string& path : paths) {
    const size_t before = recordings.size();
    const bool is_folder = std::filesystem::is_directory(path);
    for (const auto& name :
         is_folder ? files_in(path, {".json"}) : std::vector<std::filesystem::path>{path}) {
      const JsonNode file = JsonNode::parse(read_text(name), path_text(name));
      if (is_folder && !(file.is_object() && file["actions"].present())) continue;
      recordings.push_back(read_recording(file, config, plain, *environment));
    }
    if (recordings.size() == before)
      throw InputError("{}: holds no recording; make some with `roomsmith play ROOM --out {}`",
                       path, path);
  }
  return recordings;
}

}  // namespace roomsmith
