#pragma once

#include <memory>
#include <string>
#include <vector>

namespace roomsmith {
struct Config;
}  // namespace roomsmith

namespace roomsmith::app {

// One step in making up a config. A later step wins, but no config undoes an earlier flag.
struct ConfigSource {
  enum class Kind : uint8_t { config, setting, flag };

  Kind kind = Kind::config;
  std::string text;         // a file or preset, or else "dotted.key=VALUE"
  std::string origin = {};  // how errors name a setting or flag
};

// A config that has been read and checked. Every operation takes one, and any number of threads may
// share it.
class Project {
 public:
  // Throws an error that names the file and the key, and says how to fix it.
  explicit Project(const std::vector<ConfigSource>& sources);

  // What the config says that it most likely does not mean.
  std::vector<std::string> warnings() const;
  // Whether its sources changed nothing.
  bool is_default() const;
  // For operations. Front ends do not see the type.
  const Config& config() const { return *config_; }

 private:
  std::shared_ptr<const Config> config_;
};

// What a front end may offer to choose from.
std::vector<std::string> preset_choices();
std::vector<std::string> generator_choices();
std::vector<std::string> export_format_choices();

}  // namespace roomsmith::app
