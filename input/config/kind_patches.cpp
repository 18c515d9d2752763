#include "input/config/kind_patches.h"

#include <nlohmann/json.hpp>
#include "input/config/chamber_kinds.h"

namespace roomsmith {
namespace {

// Changes `earlier` into one patch that does what it and then `later` would do. Merging them
// would lose the nulls, with which a kind removes what it inherits.
void compose_patches(Json& earlier, const Json& later) {
  if (!earlier.is_object() || !later.is_object()) {
    earlier = later;
    return;
  }
  for (const auto& change : later.items()) compose_patches(earlier[change.key()], change.value());
}

}  // namespace

void merge_keeping_kind_patches(Json& merged, const Json& changes) {
  const Json before = merged.value("kinds", Json::object());
  merged.merge_patch(changes);
  const Json given = changes.value("kinds", Json::object());
  for (const auto& kind : given.items()) {
    if (!kind.value().contains("config") || kind.value()["config"].is_null()) continue;
    Json patch = before.value(kind.key(), Json::object()).value("config", Json::object());
    compose_patches(patch, kind.value()["config"]);
    merged["kinds"][kind.key()]["config"] = std::move(patch);
  }
}

void impose_on_kinds(Json& merged, const Json& setting) {
  if (!merged.contains("kinds")) return;
  for (const auto& entry : merged["kinds"].items()) {
    Json& kind = entry.value();
    const bool is_chamber = only_furnishes_chambers(merged, entry.key());
    for (const auto& section : setting.items()) {
      // A floor's size, counts and pieces are not those of its chambers.
      if (is_chamber && (section.key() == "room" || section.key() == "pieces")) continue;
      if (kind.contains("config") && kind["config"].contains(section.key()))
        compose_patches(kind["config"][section.key()], section.value());
    }
  }
}

void refuse_job_keys_in_kinds(const JsonNode& config) {
  constexpr std::array job_keys{"extends", "game",     "seed",    "kinds", "kind",
                                "run",     "train",    "dungeon", "tiled", "ldtk",
                                "compare", "taste",    "export",  "input", "play",
                                "backend", "personas", "vary",    "godot"};
  for (const JsonNode& kind : config["kinds"].members()) {
    if (kind.key().empty()) throw kind.error("a kind needs a name; give it one");
    std::vector<JsonNode> nodes{kind["config"]["playtest"]["persona"]};
    for (const char* key : job_keys) nodes.push_back(kind["config"][key]);
    for (const JsonNode& node : nodes) {
      if (node.present()) throw node.error("holds for all kinds; move it to the top of the config");
    }
  }
}

}  // namespace roomsmith
