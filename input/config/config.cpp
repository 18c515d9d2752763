#include "input/config/config.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "generator/table_entries.h"
#include "input/config/sections/feedback_reader.h"
#include "input/config/sections/kinds_reader.h"
#include "input/config/sections/mapping_reader.h"
#include "input/config/sections/scoring_reader.h"
#include "input/config/sections/table_reader.h"
#include "input/config/sections/utility_reader.h"
#include "input/rooms/room_text.h"
#include "input/tiles/tile_reader.h"

namespace roomsmith {
namespace {

std::optional<Size> read_slice(const JsonNode& node) {
  if (!node.present()) return std::nullopt;
  const std::optional<Size> size = parse_size(node.text());
  if (!size) throw node.error("{} is no size; write width x height, as in 11x16", node.dump());
  check_room_size(*size, node.place());
  return size;
}

TrainSettings read_training(const JsonNode& root, const Game& game) {
  const JsonNode train = root["train"];
  const std::string algorithm = train["algorithm"].text();
  const bool trains_guide = algorithm == "guide";
  const JsonNode schedule = train[train["from"].present() && !trains_guide ? "tuning" : algorithm];
  const JsonNode usual = JsonNode::parse(
      trains_guide ? R"({"steps": 2000000, "learning_rate": 0.002, "hidden": [32, 32]})" : "{}",
      "train.guide");
  const auto tunable = [&](const char* key) {
    if (ConfigLayers::is_set_by_user(train[key])) return train[key];
    if (schedule[key].present()) return schedule[key];
    return usual[key].present() ? usual[key] : train[key];
  };
  TrainSettings settings;
  settings.environment = {&game,
                          root["playtest"]["steps_per_tile"].integer(),
                          read_utility(root["utility"]),
                          root["playtest"]["planner_budget"].integer(),
                          static_cast<int>(std::lround(
                              root["playtest"]["replan_delay"].number_or(0) * game.steps_a_second)),
                          static_cast<float>(root["playtest"]["dropped_inputs"].number_or(0))};
  settings.environment.think_budget = root["playtest"]["think_budget"].integer_or(4000);
  settings.algorithm = from_name<Algorithm>(algorithm_names, algorithm);
  settings.backend = from_name<NetworkLibraryKind>(backend_names, root["backend"].text());
  settings.steps = tunable("steps").wide_integer();
  for (const JsonNode& width : tunable("hidden").elements())
    settings.hidden.push_back(width.integer());
  settings.learning_rate = static_cast<float>(tunable("learning_rate").number());
  settings.gamma = static_cast<float>(train["gamma"].number());
  settings.lambda = static_cast<float>(train["lambda"].number());
  settings.entropy = static_cast<float>(tunable("entropy").number());

  settings.seed = read_seed(root["seed"]);
  settings.leg_steps = train["checkpoint_steps"].wide_integer();
  return settings;
}

std::vector<Waiver> read_waivers(const JsonNode& allow) {
  std::vector<Waiver> waivers;
  for (const JsonNode& entry : allow.elements()) {
    if (entry.is_text()) {
      waivers.push_back({"", entry.text()});
      continue;
    }
    for (const JsonNode& code : entry["codes"].elements()) {
      waivers.push_back({entry["room"].text(), code.text()});
    }
  }
  return waivers;
}

std::optional<std::string> optional_text(const JsonNode& node) {
  return node.present() ? std::optional(node.text()) : std::nullopt;
}

std::vector<std::string> texts_of(const JsonNode& node) {
  std::vector<std::string> texts;
  for (const JsonNode& one : node.one_or_many()) texts.push_back(one.text());
  return texts;
}

TrainingDataSources read_training_inputs(const JsonNode& train) {
  const auto paths = [](const JsonNode& node) {
    return node.present() ? std::optional(texts_of(node)) : std::nullopt;
  };
  TrainingDataSources inputs{
      optional_text(train["from"]), paths(train["rooms"]), paths(train["recordings"]), {}};
  for (const JsonNode& entry : train["curriculum"].members()) {
    const JsonNode patch = entry["config"];
    inputs.curriculum.push_back({entry.key(), entry["weight"].number_or(1),
                                 patch.present() ? patch.dump() : "{}", entry.place(),
                                 ConfigLayers::is_set_by_user(patch)});
  }
  return inputs;
}

VaryConfigSection read_vary(const JsonNode& vary) {
  VaryConfigSection section{vary["count"].integer_or(20), vary["distance"].text_or("") == "far",
                            std::nullopt};
  const std::vector<JsonNode> region = vary["region"].elements();
  if (region.empty()) return section;
  section.region = {
      {region[0].integer(), region[1].integer()}, region[2].integer(), region[3].integer()};
  if (section.region->area() == 0)
    throw vary["region"].error("holds no cell; give a width and a height of at least 1");
  return section;
}

void read_operation_settings(Config& config) {
  const JsonNode root = config.layers.root();
  const JsonNode defaults = config.layers.defaults();
  // A config may remove a value that its own commands never need, so a missing one takes the
  // default.
  const auto value = [&](const char* section, const char* key) {
    return root[section][key].present() ? root[section][key] : defaults[section][key];
  };
  config.train_inputs = read_training_inputs(root["train"]);
  config.check = {value("check", "budget").wide_integer(), read_waivers(root["check"]["allow"]),
                  root["check"]["shortest"].flag_or(true), optional_text(root["check"]["agent"])};
  config.exports = {texts_of(root["export"]["formats"]),
                    texts_of(root["export"]["tags"]),
                    value("export", "scale").integer(),
                    from_name<PictureOverlayKind>(overlay_names, value("export", "overlay").text()),
                    optional_text(root["tiled"]["tileset"]),
                    root["tiled"]["embed_tileset"].flag_or(false),
                    optional_text(root["ldtk"]["project"]),
                    optional_text(root["godot"]["tileset"])};
  config.playtest = {value("playtest", "agent").text(), value("playtest", "episodes").integer(),
                     root["playtest"]["enabled"].flag_or(true)};
  config.logs_tried_rooms = root["run"]["log"].flag_or(false);
  config.play = {optional_text(root["play"]["agent"]), value("play", "delay").integer()};
  config.taste = {texts_of(root["taste"]["answers"]), texts_of(root["taste"]["ratings"]),
                  root["taste"]["answers"].present() || root["taste"]["ratings"].present(),
                  value("taste", "pairs").integer()};
  config.room_border = value("room", "border").integer();
  config.rooms_to_generate = value("generate", "count").wide_integer();
  config.seeds_to_compare = value("compare", "seeds").integer();
  config.earlier_run = optional_text(root["run"]["from"]);
  config.vary = read_vary(root["vary"]);
  config.included_paths = texts_of(root["run"]["include"]);
  config.rejected_paths = texts_of(root["run"]["reject"]);
  config.includes_on_top = root["run"]["include_on_top"].flag_or(false);
  config.has_existing_rooms = root["pool"]["existing"].present();
}

}  // namespace

Seed read_seed(const JsonNode& node) {
  const std::string digits = node.is_text() ? node.text() : node.dump();
  const char* const end = digits.data() + digits.size();
  Seed seed = 0;
  const std::from_chars_result read = std::from_chars(digits.data(), end, seed);
  if (read.ec != std::errc{} || read.ptr != end) {
    throw node.error("{} is no seed; give a whole number from 0 to {}", digits, UINT64_MAX);
  }
  return seed;
}

Config::Config(ConfigLayers merged, std::string name_of_kind)
    : layers(std::move(merged)), kind_name(std::move(name_of_kind)) {
  const JsonNode root = layers.root();

  seed = read_seed(root["seed"]);
  tiles = read_tile_set(root);
  tables = read_tables(root, *tiles);
  slice = read_slice(root["input"]["slice"]);
  personas = read_personas(root);
  const ConfigVariables known(root, personas, *tiles);
  variables = known.names;
  custom_measures = known.custom;
  engagement = read_engagement(root["engagement"], known);
  run = read_run_settings(root, game(), tables, known);
  run.seed = seed;
  train = read_training(root, game());
  read_operation_settings(*this);
  tiled = read_mapping(root["tiled"], *tiles);
  ldtk = read_mapping(root["ldtk"], *tiles);
  godot = read_mapping(root["godot"], *tiles);
  for (const char* key : {"tiles", "ignore"}) refuse_numbered_selectors(root["godot"][key]);
  chosen_kind = root["kind"].text_or("");
  kinds = read_kinds(layers);
}

const Config& Config::of_kind(std::string_view name) const {
  const auto kind = std::ranges::find(kinds, name.empty() ? chosen_kind : name, &RoomKind::name);
  return kind == kinds.end() ? *this : *kind->config;
}

const Config& Config::nearest_kind(std::string_view name) const {
  const Config& own = of_kind(name);
  if (&own != this || kinds.empty()) return own;
  return *std::ranges::max_element(kinds, {}, &RoomKind::weight)->config;
}

std::vector<RoomKind> Config::kinds_to_make() const {
  if (kinds.empty() && !chosen_kind.empty())
    throw error_at("kind",
                   "this config has no kinds; add one that has, such as --config roguelite");
  // The pointer owns nothing.
  if (kinds.empty()) return {{"", "", unit_weight, {std::shared_ptr<const Config>(), this}}};
  std::vector<RoomKind> made;
  for (const RoomKind& kind : kinds) {
    if (kind.name == chosen_kind) made.push_back({kind.name, kind.about, unit_weight, kind.config});
    if (chosen_kind.empty() && kind.weight > 0) made.push_back(kind);
  }
  return made;
}

}  // namespace roomsmith
