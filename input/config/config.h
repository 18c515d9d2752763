#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agent/training/training.h"
#include "core/editors/tile_mapping.h"
#include "feedback/settings.h"
#include "input/config/check_settings.h"
#include "input/config/layers.h"
#include "input/config/operation_settings.h"
#include "metrics/engagement.h"

namespace roomsmith {

// Accepts a whole number, or its digits as a string.
Seed read_seed(const JsonNode& node);

struct Config;

// A named change to the config, which describes one kind of room.
struct RoomKind {
  std::string name;
  std::string about;
  Weight weight = unit_weight;           // its quota
  std::shared_ptr<const Config> config;  // with the change made
};

// The parts of a config that can be read and checked without opening another file.
struct Config {
  // Throws an error that names the file and the key, and says how to fix it.
  explicit Config(ConfigLayers merged, std::string name_of_kind = "");

  const Game& game() const { return tiles->game(); }

  // Returns the config for a room of this kind. A room with no kind takes that of `--kind`. If the
  // config has no such kind, it returns this one.
  const Config& of_kind(std::string_view name) const;
  // The same, but a room of no known kind goes with the kind that has the largest quota, since a
  // config with kinds often describes only an empty room without them.
  const Config& nearest_kind(std::string_view name) const;
  // Returns the kinds that a job makes: that of `--kind`, or else all that have a weight. A config
  // with no kinds gives one with an empty name, which is valid for as long as this config is.
  std::vector<RoomKind> kinds_to_make() const;

  // Makes an error for a value that is found to be wrong later. `key` is dotted, as in "run.from".
  template <class... Args>
  InputError error_at(std::string_view key, fmt::format_string<Args...> format,
                      Args&&... args) const {
    return layers.at(key).error(format, std::forward<Args>(args)...);
  }
  bool is_set_by_user(std::string_view key) const {
    return ConfigLayers::is_set_by_user(layers.at(key));
  }
  bool is_set_by_flag(std::string_view key) const {
    return layers.at(key).source().starts_with("--");
  }

  ConfigLayers layers;
  std::string kind_name;    // set in a kind's own config
  std::string chosen_kind;  // the value of `--kind`, or empty
  std::vector<RoomKind> kinds;
  // In a kind's own config, these are the layers that hold all the kinds.
  std::shared_ptr<const ConfigLayers> layers_of_all_kinds;
  Seed seed = 0;
  std::shared_ptr<const TileSet> tiles;
  WeightTables tables;
  std::optional<Size> slice;
  std::vector<Persona> personas;               // those that play
  std::vector<std::string> variables;          // the names that terms and formulas may use
  std::vector<CustomMeasure> custom_measures;  // the last of the variables
  EngagementScorer engagement;
  RunSettings run;
  TrainSettings train;
  TrainingDataSources train_inputs;
  CheckSettings check;
  ExportSettings exports;
  PlaytestConfigSection playtest;
  PlayConfigSection play;
  TasteConfigSection taste;
  VaryConfigSection vary;
  int room_border = 0;
  int least_room_side = limits::min_side;  // of what is read; a set piece may be smaller
  int64_t rooms_to_generate = 0;
  int seeds_to_compare = 0;
  std::optional<std::string> earlier_run;  // the folder of run.from
  std::vector<std::string> included_paths;
  std::vector<std::string> rejected_paths;
  bool includes_on_top = false;
  bool has_existing_rooms = false;
  bool logs_tried_rooms = false;
  TileMapping tiled;
  TileMapping ldtk;
  TileMapping godot;
};

}  // namespace roomsmith
