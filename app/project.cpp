#include "app/project.h"

#include "app/export/export_format.h"
#include "generator/generators.h"
#include "input/config/config_warnings.h"
#include "input/packed_files.h"
#include "output/json.h"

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
    if (source.kind == ConfigSource::Kind::json) {
      layers.add_patch(JsonNode::parse(source.text, source.origin));
      continue;
    }
    layers.add_setting(source.text, source.origin);
    if (source.kind == ConfigSource::Kind::flag) flags.push_back(&source);
  }
  return layers;
}

}  // namespace

Project::Project(const std::vector<ConfigSource>& sources)
    : sources_(sources), config_(std::make_shared<Config>(layers_from(sources))) {}

Project::Project(const std::vector<ConfigSource>& sources,
                 const std::map<std::string, std::string>& packed)
    : sources_(sources), packed_(std::make_shared<PackedFiles>()) {
  for (const auto& [name, text] : packed) packed_->add(name, text);
  const PackedFiles::InUse in_use(packed_.get());
  config_ = std::make_shared<Config>(layers_from(sources));
}

Project Project::with_settings(const std::vector<std::string>& settings) const {
  std::vector<ConfigSource> sources = sources_;
  for (const std::string& setting : settings)
    sources.push_back({ConfigSource::Kind::setting, setting, "the setting " + setting});
  return Project(sources);
}

Project Project::with_settings_as_loaded(const std::vector<std::string>& settings) const {
  Project changed = *this;
  ConfigLayers layers = config_->layers;
  for (const std::string& setting : settings) {
    changed.sources_.push_back({ConfigSource::Kind::setting, setting, "the setting " + setting});
    layers.add_setting(setting, changed.sources_.back().origin);
  }
  const PackedFiles::InUse in_use(packed_.get());
  changed.config_ = std::make_shared<Config>(std::move(layers));
  return changed;
}

bool Project::has_config() const {
  return std::ranges::count(sources_, ConfigSource::Kind::config, &ConfigSource::kind) > 0;
}

std::vector<std::string> Project::warnings() const {
  std::vector<std::string> warnings = likely_mistakes(*config_);
  for (const RoomKind& kind : config_->kinds) {
    for (const std::string& warning : likely_mistakes(*kind.config)) {
      if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    }
  }
  return warnings;
}

bool Project::is_default() const { return ConfigLayers().resolved() == config_->layers.resolved(); }

std::string list_setting(const std::string& key, const std::vector<std::string>& texts) {
  return key + "=" + one_line(texts);
}

std::vector<std::string> preset_choices() { return ConfigLayers::presets(); }

std::vector<std::string> generator_choices() {
  return {generator_names().begin(), generator_names().end()};
}

std::vector<std::string> export_format_choices() {
  return {export_format_names().begin(), export_format_names().end()};
}

}  // namespace roomsmith::app
