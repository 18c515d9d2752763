#include "app/project.h"

#include "app/export/export_format.h"
#include "generator/generators.h"
#include "input/config/config_warnings.h"

namespace roomsmith::app {
namespace {

ConfigLayers layers_from(const std::vector<ConfigSource>& sources) {
  ConfigLayers layers;
  std::vector<const ConfigSource*> flags;
  for (const ConfigSource& source : sources) {
    if (source.kind == ConfigSource::Kind::config) {
      layers.add_config(source.text);
      for (const ConfigSource* flag : flags) layers.add_setting(flag->text, flag->origin);
      continue;
    }
    layers.add_setting(source.text, source.origin);
    if (source.kind == ConfigSource::Kind::flag) flags.push_back(&source);
  }
  return layers;
}

}  // namespace

Project::Project(const std::vector<ConfigSource>& sources)
    : config_(std::make_shared<Config>(layers_from(sources))),
      has_config_(std::ranges::count(sources, ConfigSource::Kind::config, &ConfigSource::kind) >
                  0) {}

std::vector<std::string> Project::warnings() const {
  std::vector<std::string> warnings = formula_warnings(*config_);
  for (const RoomKind& kind : config_->kinds) {
    for (const std::string& warning : formula_warnings(*kind.config)) {
      if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    }
  }
  return warnings;
}

bool Project::is_default() const { return ConfigLayers().resolved() == config_->layers.resolved(); }

std::vector<std::string> preset_choices() { return ConfigLayers::presets(); }

std::vector<std::string> generator_choices() {
  return {generator_names().begin(), generator_names().end()};
}

std::vector<std::string> export_format_choices() {
  return {export_format_names().begin(), export_format_names().end()};
}

}  // namespace roomsmith::app
