#include "tests/support/scenes.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <filesystem>

#include "input/agents/agent_reader.h"
#include "input/config/sections/generator_reader.h"
#include "input/rooms/examples.h"
#include "input/rooms/room_text.h"

namespace roomsmith::test {

Config config_of(const std::vector<std::string>& layers) {
  ConfigLayers merged;
  for (const std::string& layer : layers) {
    if (layer.starts_with('{')) {
      merged.add_patch(JsonNode::parse(layer, "test.json"));
    } else if (layer.find('=') != std::string::npos) {
      merged.add_setting(layer, "--set");
    } else {
      merged.add_config(layer);
    }
  }
  return Config(merged);
}

GeneratorSettings generator_settings(const Config& config) {
  GeneratorSettings settings = read_generator_settings(config);
  settings.wfc.examples = read_examples(config, settings).rooms;
  return settings;
}

Room draw(const std::string& text, const Config& config) {
  return read_room_text(text, config.tiles, "room.txt");
}

std::vector<Room> generate(const Config& config, int count) {
  const RoomGenerator generator(generator_settings(config), config.tables);
  std::vector<GenerationResult> made(count);
  tbb::parallel_for(0, count,
                    [&](int i) { made[i] = generator.make(config.tables, config.seed, i); });
  std::vector<Room> rooms;
  for (const GenerationResult& one : made) {
    if (one.room) rooms.push_back(*one.room);
  }
  return rooms;
}

std::vector<PlaytestResult> play(const std::vector<Room>& rooms, const Config& config) {
  return playtest(rooms, read_playtest_settings(config), config.seed);
}

KeptRoomsAndHistory run(const Config& config) {
  const RoomGenerator generator(generator_settings(config), config.tables);
  RunSettings settings = config.run;
  settings.existing = read_existing(config);
  return run_loop(generator, config.tables, read_playtest_settings(config), settings);
}

std::vector<Room> kept_rooms(const KeptRoomsAndHistory& result) {
  std::vector<Room> rooms;
  rooms.reserve(result.kept.size());
  for (const CandidateRoom& kept : result.kept) rooms.push_back(kept.room);
  return rooms;
}

std::vector<double> values_of(const std::vector<PlaytestResult>& results, const Config& config,
                              const std::string& variable) {
  const size_t index = std::ranges::find(config.variables, variable) - config.variables.begin();
  std::vector<double> values;
  values.reserve(results.size());
  for (const PlaytestResult& result : results)
    values.push_back(variable == "engagement" ? result.engagement
                                              : variable_values(result).at(index));
  return values;
}

double mean(const std::vector<PlaytestResult>& results, const Config& config,
            const std::string& variable) {
  return distribution_of(values_of(results, config, variable)).mean;
}

double measured(const std::string& room, const std::string& variable,
                const std::vector<std::string>& layers) {
  const Config config = config_of(layers);
  return mean(play({draw(room, config)}, config), config, variable);
}

std::string project_file(const std::string& path) { return ROOMSMITH_SOURCE "/" + path; }

std::string shared_data(const std::string& path) {
  const std::string whole = project_file("../shared/data/" + path);
  return std::filesystem::exists(whole) ? whole : "";
}

}  // namespace roomsmith::test
