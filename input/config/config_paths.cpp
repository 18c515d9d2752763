#include "input/config/config_paths.h"

#include <nlohmann/json.hpp>
#include "core/paths.h"

namespace roomsmith {
namespace {

bool is_file_name(const Json& value) {
  return value.is_string() && !value.get<std::string>().starts_with("builtin:");
}

bool is_builtin_player(const Json& name) {
  return name == "default" || name == "utility" || name == "planner" || name == "random";
}

// Any place of a dungeon's plan may be {"file": PATH}.
void add_planned_files(const Json& config, const Json::json_pointer& place,
                       std::vector<Json::json_pointer>& places) {
  if (!config.contains(place) || !config[place].is_structured()) return;
  for (const auto& inner : config[place].items()) {
    if (inner.key() == "file" && is_file_name(inner.value())) places.push_back(place / "file");
    add_planned_files(config, place / inner.key(), places);
  }
}

// Returns the place of each value that is a path, or a list that may hold paths.
std::vector<Json::json_pointer> places_of_paths(const Json& config) {
  using Place = Json::json_pointer;
  std::vector<Place> places;
  const auto add_if = [&](const Place& place, auto test) {
    if (config.contains(place) && test(config[place])) places.push_back(place);
  };
  const auto is_agent_file = [](const Json& name) {
    return is_file_name(name) && !is_builtin_player(name);
  };
  const auto has_file_name = [](const Json& paths) {
    return std::any_of(paths.begin(), paths.end(), is_file_name);
  };
  for (const char* key :
       {"/room/template", "/run/from", "/tiled/tileset", "/ldtk/project", "/godot/tileset"})
    add_if(Place(key), is_file_name);
  for (const char* key : {"/playtest/agent", "/play/agent", "/check/agent", "/train/from"})
    add_if(Place(key), is_agent_file);
  for (const char* key : {"/wfc/examples", "/train/rooms", "/train/recordings", "/pool/existing",
                          "/taste/answers", "/taste/ratings", "/run/include", "/run/reject"})
    add_if(Place(key), has_file_name);
  add_planned_files(config, Place("/dungeon/plan"), places);
  const Json pieces = config.value("pieces", Json::object());
  for (const auto& piece : pieces.items())
    add_if(Place("/pieces") / piece.key() / "file", is_file_name);
  const Json kinds = config.value("kinds", Json::object());
  for (const auto& kind : kinds.items()) {
    const Place own = Place("/kinds") / kind.key() / "config";
    if (!config.contains(own) || !config[own].is_object()) continue;
    for (const Place& place : places_of_paths(config[own])) places.push_back(own / place);
  }
  return places;
}

}  // namespace

void anchor_paths(Json& config, const std::filesystem::path& folder) {
  for (const Json::json_pointer& place : places_of_paths(config)) {
    for (Json& path : config[place]) {
      if (is_file_name(path))
        path = path_text(
            std::filesystem::absolute(folder / path.get<std::string>()).lexically_normal());
    }
  }
}

void erase_paths(Json& config) {
  for (const Json::json_pointer& place : places_of_paths(config))
    config[place.parent_pointer()].erase(place.back());
}

}  // namespace roomsmith
