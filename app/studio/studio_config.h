#pragma once

#include <mutex>

#include "app/studio/studio_folder.h"
#include "app/studio/studio_game.h"

namespace roomsmith::app {

// The config of a studio: the user's own, with the folder's studio.json on top. That file extends
// the user's configs, so every command can use it as it is. Any thread may call any function.
class StudioConfig {
 public:
  static constexpr std::string_view overlay_name = "studio.json";
  static constexpr std::string_view fit_name = "studio-taste.json";

  // With no config in `given`, it takes the one that the folder's studio.json, run or rooms name.
  // If `given` has a config, a studio.json that extends a different one is ignored.
  StudioConfig(const StudioFolder& folder, const Project& given);

  struct State {
    std::shared_ptr<const StudioGame> game;  // the last one that could be loaded
    std::string problem;                     // why the files cannot be loaded as they are now
    int revision = 0;
  };
  State state() const;
  std::shared_ptr<const StudioGame> game() const { return state().game; }
  // Loads the config again if any of its files has changed.
  void refresh();

  // Returns studio.json, or what it would hold at first.
  JsonDocument overlay() const;
  // Changes studio.json. If the result cannot be loaded, it throws and leaves the file as it was.
  void change_overlay(const std::function<void(JsonDocument&)>& change);
  // Writes studio.json if there is none, so that the next studio and any command know the game.
  void remember_game();
  // Forgets all that the controls have set.
  void reset_overlay();

  bool has_overlay_file() const;
  // Whether there is a studio.json, and it is not ignored.
  bool uses_overlay_file() const;
  bool is_given() const { return given_.has_config(); }
  // Returns the user's own config, without the studio's changes.
  Project base_project() const;

 private:
  std::vector<ConfigSource> sources() const;
  JsonDocument first_overlay() const;
  std::vector<std::string> given_configs() const;
  void load();
  void save_and_load(const JsonDocument& document);

  const StudioFolder& folder_;
  Project given_;
  std::optional<ConfigSource> guessed_;
  std::recursive_mutex loading_;
  std::map<std::filesystem::path, FileStamp> watched_;
  mutable std::mutex state_mutex_;
  State state_;
};

}  // namespace roomsmith::app
