#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/game.h"
#include "input/json_node.h"

namespace roomsmith {

// The configs of one job, merged in order over `default` as JSON merge patches (RFC 7396). It
// remembers which config gave each value.
class ConfigLayers {
 public:
  ConfigLayers();
  // Returns the default config with that game's preset added.
  static ConfigLayers of_game(const Game& game);

  // Adds a file or a preset, after any configs that it extends and that are not yet loaded.
  void add_config(const std::string& file_or_preset);
  // Adds "dotted.key=VALUE". The value is read as JSON, or else as text. Errors name it by
  // `source`. It also overrides what the kinds say.
  void add_setting(const std::string& setting, const std::string& source);
  void add_patch(const JsonNode& patch);
  // Returns a copy with one more config, which the flags and settings so far still override.
  ConfigLayers with_config_under_flags(const std::string& file_or_preset) const;

  // Returns a copy with this kind's changes made, and with no kinds of its own.
  ConfigLayers of_kind(const std::string& name) const;

  JsonNode root() const;
  JsonNode at(std::string_view dotted_key) const;
  // The preset `default` alone.
  JsonNode defaults() const;
  // Whether this value came from any config other than a game's own preset.
  static bool is_set_by_user(const JsonNode& node);
  // Whether this value came from a preset, and not from a file, a setting or a flag.
  static bool is_from_preset(const JsonNode& node);
  // Whether this entry of `tables` equals that of some preset. A run's tables.json repeats the
  // tables that the run did not change, and those must not count as set by the user.
  static bool is_a_presets_table(const JsonNode& table);
  // Returns the merged result as one config, which gives the same job on its own.
  std::string resolved() const;
  // Returns the tiles and resources as a config of their own if they differ from the default's, and
  // otherwise "{}". It includes the pieces, encounters and kinds, since tables depend on them too.
  std::string game_if_changed() const;

  static std::vector<std::string> presets();

 private:
  struct Layer {
    std::string source;
    std::shared_ptr<const Json> patch;
    bool is_setting = false;
  };
  void load(const std::string& name, const std::string& folder, std::vector<std::string>& chain);
  void add_over_kinds(const JsonNode& setting);
  void apply(const JsonNode& patch, const std::string& folder);

  std::vector<Layer> layers_;
  std::vector<std::string> loaded_;
  std::shared_ptr<const Json> merged_;
};

}  // namespace roomsmith
