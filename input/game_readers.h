#pragma once

#include "generator/settings.h"
#include "input/json_node.h"

namespace roomsmith {

struct Config;

// The part of a Game that reads its configs and rooms.
struct GameReaders {
  // Reads the value under the game's `settings_key`.
  std::shared_ptr<const GameSettings> (*read_settings)(const JsonNode& node);
  // Throws when a config's settings, which `node` holds, do not fit its tiles.
  void (*check_settings)(const TileSet& tiles, const JsonNode& node) = [](const TileSet&,
                                                                          const JsonNode&) {};
  // Whether a user's config overrides a JSON room's settings key by key, and not as a whole.
  bool merges_settings = false;
  // Throws when the game lacks the tile's role or one of its effects. `node` is the tile's JSON.
  void (*check_tile)(const TileDefinition& kind, const JsonNode& node);
  // Adds what a room needs for play but its file may leave out, as the config's `input` section
  // says. Throws when it cannot.
  void (*complete_room)(Room& room, const JsonNode& input, const std::string& label) =
      [](Room&, const JsonNode&, const std::string&) {};
  // Adds the game's own generator settings, and throws for constraints that the game does not
  // support.
  void (*complete_generator_settings)(const Config& config, GeneratorSettings& settings);
  // Returns what is likely to spoil the generated rooms, or an empty string.
  std::string (*generator_warning)(const Config& config, const GeneratorSettings& settings) =
      [](const Config&, const GeneratorSettings&) { return std::string(); };
  // Says why room.start has no effect in this game, or is empty if it has one.
  std::string_view why_start_is_ignored = {};
};

}  // namespace roomsmith
