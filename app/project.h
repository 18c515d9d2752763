#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace roomsmith {
struct Config;
class PackedFiles;
}  // namespace roomsmith

namespace roomsmith::app {

// A config is built from a list of these sources. A later source overrides an earlier one, except
// that a config file or preset never overrides a flag.
struct ConfigSource {
  enum class Kind : uint8_t { config, setting, flag, json };

  Kind kind = Kind::config;
  std::string text;         // a file or preset, "dotted.key=VALUE", or the JSON of a config
  std::string origin = {};  // how errors name any but a file or preset
};

// A config that has been read and checked. Every operation takes one, and any number of threads may
// share it.
class Project {
 public:
  // Throws an error that names the file and the key, and says how to fix it.
  explicit Project(const std::vector<ConfigSource>& sources);
  // The same, where the configs and the files that they name may be among these texts, by name.
  Project(const std::vector<ConfigSource>& sources,
          const std::map<std::string, std::string>& packed);

  const std::vector<ConfigSource>& sources() const { return sources_; }
  // Loads the sources again, with these settings after them.
  Project with_settings(const std::vector<std::string>& settings) const;
  // The same, but the config files are not read again, so later edits to them do not count.
  Project with_settings_as_loaded(const std::vector<std::string>& settings) const;

  // Returns a warning for each likely mistake in the config.
  std::vector<std::string> warnings() const;
  // Returns whether the sources left the default config unchanged.
  bool is_default() const;
  // Returns whether any source was a config file or a preset.
  bool has_config() const;
  // Only operations use this, since front ends cannot see the definition of Config.
  const Config& config() const { return *config_; }
  // Null unless the project has packed files. An operation in memory puts them in use.
  const PackedFiles* packed_files() const { return packed_.get(); }

 private:
  std::vector<ConfigSource> sources_;
  std::shared_ptr<PackedFiles> packed_;
  std::shared_ptr<const Config> config_;
};

// Returns a setting that gives the key a list of these texts.
std::string list_setting(const std::string& key, const std::vector<std::string>& texts);

// These return the choices that a front end may offer.
std::vector<std::string> preset_choices();
std::vector<std::string> generator_choices();
std::vector<std::string> export_format_choices();

}  // namespace roomsmith::app
