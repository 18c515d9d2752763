#include "input/config.h"

#include <algorithm>
#include <charconv>

#include <cmath>
#include "generator/choices.h"
#include "input/feedback_reader.h"
#include "input/mapping_reader.h"
#include "input/room_text.h"
#include "input/scoring_reader.h"
#include "input/table_reader.h"
#include "input/tile_reader.h"
#include "input/utility_reader.h"

namespace roomsmith {
namespace {

std::optional<Size> read_slice(const Node& node) {
  if (!node.present()) return std::nullopt;
  const std::optional<Size> size = parse_size(node.text());
  if (!size) throw node.error("{} is no size; write width x height, as in 11x16", node.dump());
  check_room_size(*size, node.place());
  return size;
}

TrainSettings read_training(const Node& root) {
  const Node train = root["train"];
  const std::string algorithm = train["algorithm"].text();
  const Node schedule = train[train["from"].present() ? "tuning" : algorithm];
  const auto tunable = [&](const char* key) {
    return schedule[key].present() && !Layers::is_users(train[key]) ? schedule[key] : train[key];
  };
  TrainSettings settings;
  settings.arena = {root["game"].text(),
                    root["playtest"]["steps_per_tile"].integer(),
                    read_utility(root["utility"]),
                    root["playtest"]["planner_budget"].integer(),
                    static_cast<int>(std::lround(root["playtest"]["replan_delay"].number_or(0) *
                                                 Physics::steps_a_second)),
                    static_cast<float>(root["playtest"]["dropped_inputs"].number_or(0))};
  settings.algorithm = from_name<Algorithm>(algorithm_names, algorithm);
  settings.backend = from_name<BackendKind>(backend_names, root["backend"].text());
  settings.steps = tunable("steps").wide_integer();
  for (const Node& width : train["hidden"].elements()) settings.hidden.push_back(width.integer());
  settings.learning_rate = static_cast<float>(tunable("learning_rate").number());
  settings.gamma = static_cast<float>(train["gamma"].number());
  settings.lambda = static_cast<float>(train["lambda"].number());
  settings.entropy = static_cast<float>(tunable("entropy").number());

  settings.seed = read_seed(root["seed"]);
  settings.leg_steps = train["checkpoint_steps"].wide_integer();
  return settings;
}

std::vector<Waiver> read_waivers(const Node& allow) {
  std::vector<Waiver> waivers;
  for (const Node& entry : allow.elements()) {
    if (entry.is_text()) {
      waivers.push_back({"", entry.text()});
      continue;
    }
    for (const Node& code : entry["codes"].elements()) {
      waivers.push_back({entry["room"].text(), code.text()});
    }
  }
  return waivers;
}

}  // namespace

Seed read_seed(const Node& node) {
  const std::string digits = node.is_text() ? node.text() : node.dump();
  const char* const end = digits.data() + digits.size();
  Seed seed = 0;
  const std::from_chars_result read = std::from_chars(digits.data(), end, seed);
  if (read.ec != std::errc{} || read.ptr != end) {
    throw node.error("{} is no seed; give a whole number from 0 to {}", digits, UINT64_MAX);
  }
  return seed;
}

Config::Config(Layers merged) : layers(std::move(merged)) {
  const Node root = layers.root();
  game = root["game"].text();
  seed = read_seed(root["seed"]);
  tiles = read_tile_set(root);
  tables = read_tables(root["tables"], *tiles);
  slice = read_slice(root["input"]["slice"]);
  personas = read_personas(root);
  variables = variable_names(personas, *tiles);
  engagement = read_engagement(root["engagement"], variables);
  run = read_run_settings(root, tables, variables);
  run.seed = seed;
  train = read_training(root);
  waivers = read_waivers(root["check"]["allow"]);
  tiled = read_mapping(root["tiled"], *tiles);
  ldtk = read_mapping(root["ldtk"], *tiles);
}

}  // namespace roomsmith
