// These functions make configs and rooms for tests.
#pragma once

#include <string>
#include <vector>

#include "feedback/loop.h"
#include "input/config/config.h"

namespace roomsmith::test {

using Rows = std::vector<std::string>;

// Builds a config from layers. Each is a preset, a file, a "key=VALUE" setting, or a JSON object.
Config config_of(const std::vector<std::string>& layers = {});
GeneratorSettings generator_settings(const Config& config);

// Reads a room from rows of glyphs, one on each line, with any indentation.
Room draw(const std::string& text, const Config& config = config_of());

// Tries to generate `count` rooms, and returns those that could be made.
std::vector<Room> generate(const Config& config, int count);
std::vector<PlaytestResult> play(const std::vector<Room>& rooms, const Config& config);
KeptRoomsAndHistory run(const Config& config);
std::vector<Room> kept_rooms(const KeptRoomsAndHistory& result);

// Returns the mean over the rooms of a variable such as "collector.pickup", or of "engagement".
double mean(const std::vector<PlaytestResult>& results, const Config& config,
            const std::string& variable);

// Playtests one room that is drawn as text, and returns its value of such a variable.
double measured(const std::string& room, const std::string& variable,
                const std::vector<std::string>& layers = {});
// Returns each room's value of such a variable.
std::vector<double> values_of(const std::vector<PlaytestResult>& results, const Config& config,
                              const std::string& variable);

// Returns the full path of a file in this project.
std::string project_file(const std::string& path);
// Returns a path in the data folder beside the project, or an empty string if nothing is there.
std::string shared_data(const std::string& path);

// Returns the message of the InputError that a call throws.
template <class Call>
std::string refusal(Call call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(nothing was refused)";
}

}  // namespace roomsmith::test
