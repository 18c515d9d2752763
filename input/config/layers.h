#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/game.h"
#include "input/json_node.h"

namespace roomsmith {

// The configs of one job, merged in order over `default` by RFC 7396. It remembers which of them
// gave each value.
class ConfigLayers {
 public:
  ConfigLayers();
  // With that game's own preset.
  static ConfigLayers of_game(const Game& game);

  // A file or a preset, after those that it extends and that are not yet in.
  void add_config(const std::string& file_or_preset);
  // "dotted.key=VALUE". The value is JSON, or else text. `source` names it in errors.
  void add_setting(const std::string& setting, const std::string& source);
  void add_patch(const JsonNode& patch);
  // A copy with one more config, over which the flags and settings so far still win.
  ConfigLayers with_config_under_flags(const std::string& file_or_preset) const;

  JsonNode root() const;
  JsonNode at(std::string_view dotted_key) const;
  // The preset `default` alone.
  JsonNode defaults() const;
  // Whether any config but a game's own preset gave this value.
  static bool is_users(const JsonNode& node);
  // Whether no file, setting or flag gave this value, but one of the presets.
  static bool is_presets(const JsonNode& node);
  // Whether this entry of `tables` is some preset's, unchanged. A run's tables.json repeats the
  // tables that it does not move, and they are no more the user's for that.
  static bool is_a_presets_table(const JsonNode& table);
  // The whole as one config, which gives the same job on its own.
  std::string resolved() const;
  // The tiles and resources, as a config of their own, where they are not the default's.
  std::string game_if_changed() const;

  static std::vector<std::string> presets();

 private:
  struct Layer {
    std::string source;
    std::shared_ptr<const Json> patch;
  };
  void load(const std::string& name, const std::string& folder, std::vector<std::string>& chain);
  void apply(const JsonNode& patch, const std::string& folder);

  std::vector<Layer> layers_;
  std::vector<std::string> loaded_;
  std::shared_ptr<const Json> merged_;
};

}  // namespace roomsmith
