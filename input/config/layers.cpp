#include "input/config/layers.h"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/limits.h"
#include "core/paths.h"
#include "input/config/chamber_kinds.h"
#include "input/config/config_paths.h"
#include "input/config/inheritance.h"
#include "input/config/kind_patches.h"
#include "input/config/schema.h"
#include "input/files.h"
#include "input/games.h"

namespace roomsmith {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr std::string_view preset_folder = "presets/";
// A part is a built-in config that is only meant to be extended, so it is not listed as a preset.
constexpr std::string_view part_prefix = "builtin:";

std::vector<std::string> split_key(const std::string& dotted) {
  std::vector<std::string> keys;
  for (size_t from = 0; from <= dotted.size();) {
    // The keys under these sections contain dots themselves.
    const bool is_in_kind = keys.size() > 3 && keys[0] == "kinds";
    const std::vector<std::string> section(keys.begin() + (is_in_kind ? 3 : 0), keys.end());
    const bool takes_rest = section == std::vector<std::string>{"feedback", "limits"} ||
                            section == std::vector<std::string>{"tables", "pieces"} ||
                            section == std::vector<std::string>{"targets"};
    const size_t to = takes_rest ? dotted.size() : std::min(dotted.find('.', from), dotted.size());
    keys.push_back(dotted.substr(from, to - from));
    from = to + 1;
  }
  return keys;
}

bool mentions(const Json* value, const std::vector<std::string>& keys) {
  for (const std::string& key : keys) {
    if (!value->is_object()) return value->is_array() || value->is_null();
    if (!value->contains(key)) return false;
    value = &(*value)[key];
  }
  return true;
}

}  // namespace

ConfigLayers::ConfigLayers() : merged_(std::make_shared<Json>(Json::object())) {
  std::vector<std::string> chain;
  load("default", "", chain);
}

std::vector<std::string> ConfigLayers::presets() {
  std::vector<std::string> presets;
  for (const std::string& name : builtin_names()) {
    if (name.starts_with(preset_folder)) presets.push_back(fs::path(name).stem().string());
  }
  return presets;
}

void ConfigLayers::add_config(const std::string& file_or_preset) {
  std::vector<std::string> chain;
  load(file_or_preset, ".", chain);
}

void ConfigLayers::load(const std::string& name, const std::string& folder,
                        std::vector<std::string>& chain) {
  const auto preset = builtin_file(
      name.starts_with(part_prefix) ? fmt::format("parts/{}.json", name.substr(part_prefix.size()))
                                    : fmt::format("{}{}.json", preset_folder, name));
  const fs::path path = (fs::path(folder) / name).lexically_normal();
  std::error_code ignored;
  if (!preset && !is_present(path)) {
    throw InputError("{}{}: there is no such file or preset; the presets are {}",
                     chain.empty() ? "" : chain.back() + ": extends: ", path_text(path),
                     join(presets()));
  }
  const std::string source = preset ? "preset " + name : path_text(path);
  const std::string identity = preset ? source : path_text(fs::weakly_canonical(path, ignored));
  if (std::ranges::count(chain, identity) > 0 || chain.size() > limits::max_nesting) {
    throw InputError("{}: extends: the configs extend each other in a circle ({}); break it",
                     source, join(chain, " -> ") + " -> " + identity);
  }
  // A config that others extend is loaded only once, or it would undo the configs merged since
  // then.
  if (!chain.empty() && std::ranges::count(loaded_, identity) > 0) return;

  const JsonNode config = JsonNode::parse(preset ? std::string(*preset) : read_text(path), source);
  if (config["format"].present() || config["version"].present()) {
    const JsonNode version = config["version"];
    if (config["format"].present()) config.expect_format(config_format);
    if (version.integer() > config_format.version) {
      throw version.error("is newer than this roomsmith reads; use a newer one");
    }
  }
  validate_config(config);
  refuse_job_keys_in_kinds(config);
  const std::string own_folder = path.has_parent_path() ? path_text(path.parent_path()) : ".";
  chain.push_back(identity);
  for (const JsonNode& parent : config["extends"].one_or_many())
    load(parent.text(), own_folder, chain);
  chain.pop_back();
  loaded_.push_back(identity);
  apply(config, own_folder);
}

void ConfigLayers::add_setting(const std::string& setting, const std::string& source) {
  const size_t equals = setting.find('=');
  const std::vector<std::string> keys = split_key(setting.substr(0, equals));
  if (equals == std::string::npos || equals == 0 || keys.size() > limits::max_nesting) {
    throw InputError("{}: write it as dotted.key=VALUE, as in room.width=21", source);
  }
  const std::string text = setting.substr(equals + 1);
  Json value = text;
  const bool is_quoted = text.size() > 1 && text.starts_with('"');
  if (!expects_text(keys) || is_quoted || text == "null") {
    const bool is_structure = text.starts_with('[') || text.starts_with('{');
    if (is_structure || Json::accept(text)) value = JsonNode::parse(text, source).json();
  }
  for (size_t i = keys.size(); i-- > 0;) value = Json{{keys[i], std::move(value)}};
  if (value.contains("extends")) throw InputError("{}: use --config to add a config", source);
  add_over_kinds(
      JsonNode::parse(value.dump(-1, ' ', false, Json::error_handler_t::replace), source));
}

void ConfigLayers::add_over_kinds(const JsonNode& setting) {
  add_patch(setting);
  layers_.back().is_setting = true;
  Json merged = *merged_;
  impose_on_kinds(merged, *layers_.back().patch);
  merged_ = std::make_shared<Json>(std::move(merged));
}

void ConfigLayers::add_patch(const JsonNode& patch) {
  validate_config(patch);
  refuse_job_keys_in_kinds(patch);
  apply(patch, ".");
}

void ConfigLayers::apply(const JsonNode& patch, const std::string& folder) {
  Json changes = patch.json();
  Json merged = *merged_;
  for (const std::string& warning : glyphs_taken_from_pieces(merged, changes))
    warnings_.push_back(patch.source() + ": " + warning);
  remove_overridden(merged, changes);
  for (const char* key : {"$schema", "format", "version", "extends", "resolved"})
    changes.erase(key);
  if (changes.contains("engagement") && changes["engagement"].is_object())
    changes["engagement"].erase("only");
  anchor_paths(changes, folder);
  merge_keeping_kind_patches(merged, changes);
  merged_ = std::make_shared<Json>(std::move(merged));
  layers_.push_back({patch.source(), std::make_shared<Json>(std::move(changes))});
}

ConfigLayers ConfigLayers::of_game(const Game& game) {
  ConfigLayers layers;
  if (game.preset != "default") layers.add_config(std::string(game.preset));
  return layers;
}

ConfigLayers ConfigLayers::with_config_under_flags(const std::string& file_or_preset) const {
  ConfigLayers joined = *this;
  joined.add_config(file_or_preset);
  for (const Layer& layer : layers_) {
    if (layer.source.starts_with("--"))
      joined.add_over_kinds(JsonNode::parse(layer.patch->dump(), layer.source));
  }
  return joined;
}

ConfigLayers ConfigLayers::of_kind(const std::string& name) const {
  const Json::json_pointer place = Json::json_pointer("/kinds") / name / "config";
  ConfigLayers changed = *this;
  Json base = *merged_;
  if (only_furnishes_chambers(base, name)) drop_rules_of_whole_floor(base);
  base.erase("kinds");
  changed.merged_ = std::make_shared<Json>(std::move(base));
  if (!merged_->contains(place)) return changed;
  changed.apply(JsonNode::parse(merged_->at(place).dump(), name), ".");
  // The patch was put together from several layers, and errors must name the right one.
  changed.layers_.pop_back();
  for (const Layer& layer : layers_) {
    if (layer.is_setting) changed.layers_.push_back(layer);
    if (layer.patch->contains(place))
      changed.layers_.push_back({layer.source, {layer.patch, &layer.patch->at(place)}});
  }
  return changed;
}

JsonNode ConfigLayers::root() const {
  return {merged_, [layers = layers_](const std::vector<std::string>& keys) {
            for (size_t i = layers.size(); i-- > 0;) {
              if (mentions(layers[i].patch.get(), keys)) return layers[i].source;
            }
            const std::vector<std::string> parent(keys.begin(), keys.end() - 1);
            for (size_t i = layers.size(); i-- > 0;) {
              if (mentions(layers[i].patch.get(), parent)) return layers[i].source;
            }
            return layers.back().source;
          }};
}

JsonNode ConfigLayers::defaults() const {
  const Layer& first = layers_.front();
  return {first.patch, [source = first.source](const std::vector<std::string>&) { return source; }};
}

JsonNode ConfigLayers::at(std::string_view dotted_key) const {
  JsonNode node = root();
  for (const std::string& key : split_key(std::string(dotted_key))) node = node[key];
  return node;
}

bool ConfigLayers::is_set_by_user(const JsonNode& node) {
  if (!node.present()) return false;
  const std::string source = node.source();
  return std::ranges::none_of(all_games(), [&](const Game& game) {
    return source == fmt::format("preset {}", game.preset);
  });
}

bool ConfigLayers::is_from_preset(const JsonNode& node) {
  const std::string source = node.source();
  return source.starts_with(fmt::format("preset {}", part_prefix)) ||
         std::ranges::any_of(presets(),
                             [&](const std::string& name) { return source == "preset " + name; });
}

bool ConfigLayers::is_a_presets_table(const JsonNode& table) {
  return table.present() && std::ranges::any_of(presets(), [&](const std::string& name) {
           const auto text = builtin_file(fmt::format("{}{}.json", preset_folder, name));
           const JsonNode theirs =
               JsonNode::parse(text.value_or("{}"), name)["tables"][table.key()];
           return theirs.present() && theirs.json() == table.json();
         });
}

std::string ConfigLayers::resolved() const {
  Json whole = *merged_;
  whole["format"] = config_format.name;
  whole["version"] = config_format.version;
  whole["resolved"] = true;
  return whole.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string ConfigLayers::game_if_changed() const {
  Json game = Json::object();
  bool changed = false;
  for (const char* key : {"resources", "role_effects", "tiles"}) {
    game[key] = merged_->value(key, Json::object());
    changed = changed || game[key] != layers_.front().patch->at(key);
  }
  for (const Game& owner : all_games()) {
    const std::string key(owner.settings_key);
    if (!merged_->contains(key)) continue;
    game.update({{"extends", owner.preset}, {key, merged_->at(key)}});
    changed = true;
  }
  const bool has_kinds = !merged_->value("kinds", Json::object()).empty();
  for (const char* key : {"pieces", "encounters", "kinds", "room", "tables", "engagement"}) {
    const bool is_named_by_tables = key == "pieces"sv || key == "encounters"sv;
    if (!merged_->contains(key) || !(has_kinds || is_named_by_tables)) continue;
    game[key] = merged_->at(key);
    changed = true;
  }
  erase_paths(game);
  game["resolved"] = true;
  return changed ? game.dump() : "{}";
}

}  // namespace roomsmith
