#pragma once

#include <memory>
#include <string>
#include <vector>

namespace roomsmith {
struct Config;
}  // namespace roomsmith

namespace roomsmith::app {

// A config is built from a list of these sources. A later source overrides an earlier one, except
// that a config file or preset never overrides a flag.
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

  // Returns a warning for each likely mistake in the config's formulas.
  std::vector<std::string> warnings() const;
  // Returns whether the sources left the default config unchanged.
  bool is_default() const;
  // Returns whether any source was a config file or a preset.
  bool has_config() const { return has_config_; }
  // Only operations use this, since front ends cannot see the definition of Config.
  const Config& config() const { return *config_; }

 private:
  std::shared_ptr<const Config> config_;
  bool has_config_;
};

// These return the choices that a front end may offer.
std::vector<std::string> preset_choices();
std::vector<std::string> generator_choices();
std::vector<std::string> export_format_choices();

}  // namespace roomsmith::app
