#include "app/studio/guessed_config.h"

#include "core/paths.h"
#include "input/config/layers.h"
#include "input/files.h"
#include "input/games.h"

namespace roomsmith::app {
namespace {

std::optional<ConfigSource> config_of_run(const std::filesystem::path& file) {
  JsonDocument config = StudioFolder::read_document(file).value("config", JsonDocument());
  if (!config.is_object() || !config["run"].is_object()) return std::nullopt;
  // These say what that one job did, and not what the game is.
  for (const char* key : {"from", "include", "include_on_top", "reject"}) config["run"].erase(key);
  config.erase("kind");
  return ConfigSource{ConfigSource::Kind::json, one_line(config), path_text(file)};
}

std::optional<std::string> preset_for(const JsonNode& room) {
  if (const std::string kind = room["kind"].text_or(""); !kind.empty()) {
    for (const std::string& preset : preset_choices()) {
      ConfigLayers layers;
      layers.add_config(preset);
      if (layers.root()["kinds"][kind].present()) return preset;
    }
  }
  const Game* game = find_game(room["game"].text_or(""));
  if (game == nullptr || game->preset == "default") return std::nullopt;
  return std::string(game->preset);
}

}  // namespace

std::optional<ConfigSource> guessed_config(const StudioFolder& folder) {
  constexpr size_t most_files_tried = 20;
  std::vector<std::filesystem::path> files = files_in(folder.root(), {".json"});
  files.resize(std::min(files.size(), most_files_tried));
  files.insert(files.begin(), folder.root() / "run.json");
  for (const std::filesystem::path& file : files) {
    try {
      if (!folder.holds(file)) continue;
      const JsonNode document = JsonNode::parse(read_text(file), path_text(file));
      const std::string format = document["format"].text_or("");
      if (format == run_format.name && file == files.front()) return config_of_run(file);
      if (format != room_format.name) continue;
      const std::optional<std::string> preset = preset_for(document);
      if (!preset) break;
      return ConfigSource{ConfigSource::Kind::config, *preset};
    } catch (const std::runtime_error&) {
      // The gallery shows what is wrong with a file.
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace roomsmith::app
