#pragma once

#include "generator/settings.h"
#include "input/json_node.h"

namespace roomsmith {

struct Config;

// The part of a Game that reads its configs and rooms.
struct GameReading {
  // From the value under the game's `settings_key`.
  std::shared_ptr<const GameSettings> (*read_settings)(const JsonNode& node) = [](const JsonNode&) {
    return std::shared_ptr<const GameSettings>();
  };
  // Throws when the game has no such role. `node` is the place of the role.
  void (*check_role)(TileRole role, const JsonNode& node);
  // Adds what a room needs to be played and its file may leave out, as the config's `input` says.
  // Throws when it cannot.
  void (*complete_room)(Room& room, const JsonNode& input, const std::string& label) =
      [](Room&, const JsonNode&, const std::string&) {};
  // Adds the game's own part to the settings, and throws for constraints that it cannot have.
  void (*complete_generator_settings)(const Config& config, GeneratorSettings& settings);
  // Why room.start does nothing in this game; empty where it works.
  std::string_view why_start_is_ignored = {};
};

}  // namespace roomsmith
