// Configs and rooms for tests.
#pragma once

#include <string>
#include <vector>

#include "feedback/loop.h"
#include "input/config/config.h"

namespace roomsmith::test {

using Rows = std::vector<std::string>;

// Each is a preset, a file, a "key=VALUE" setting, or a JSON object.
Config config_of(const std::vector<std::string>& layers = {});
GeneratorSettings generator_settings(const Config& config);

// Rows parted by line breaks, with any indentation.
Room draw(const std::string& text, const Config& config = config_of());

// The rooms that could be made, of so many.
std::vector<Room> generate(const Config& config, int count);
std::vector<PlaytestResult> play(const std::vector<Room>& rooms, const Config& config);
RunResult run(const Config& config);
std::vector<Room> kept_rooms(const RunResult& result);

// The mean over the rooms of a variable such as "collector.pickup", or of "engagement".
double mean(const std::vector<PlaytestResult>& results, const Config& config,
            const std::string& variable);

// The same for one room.
double measured(const std::string& room, const std::string& variable,
                const std::vector<std::string>& layers = {});
// And room by room.
std::vector<double> values_of(const std::vector<PlaytestResult>& results, const Config& config,
                              const std::string& variable);

// A file of this project.
std::string project_file(const std::string& path);
// A path in the data folder beside the project; empty when that is absent.
std::string shared_data(const std::string& path);

// The message of the InputError that a call throws.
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
