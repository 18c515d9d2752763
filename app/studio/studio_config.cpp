#include "app/studio/studio_config.h"

#include <thread>

#include "app/studio/guessed_config.h"
#include "core/paths.h"
#include "input/file_read_listener.h"
#include "platform/files.h"

namespace roomsmith::app {
namespace {

namespace fs = std::filesystem;

// A run's folder has its config only inside run.json, which no config can extend.
constexpr std::string_view run_config_name = "studio-base.json";

bool is_preset_name(const std::string& name) {
  return std::ranges::count(preset_choices(), name) > 0;
}

std::vector<std::string> extended_by(const JsonDocument& overlay) {
  std::vector<std::string> names;
  for (const JsonDocument& name : overlay.value("extends", JsonDocument())) {
    if (name.is_string() && name != StudioConfig::fit_name) names.push_back(name);
  }
  return names;
}

}  // namespace

StudioConfig::StudioConfig(const StudioFolder& folder, const Project& given)
    : folder_(folder), given_(given) {
  if (!is_given() && !has_overlay_file()) guessed_ = guessed_config(folder);
  try {
    load();
  } catch (const InputError& error) {
    state_ = {std::make_shared<const StudioGame>(given), error.what()};
  }
}

std::vector<std::string> StudioConfig::given_configs() const {
  std::vector<std::string> names;
  for (const ConfigSource& source : given_.sources()) {
    if (source.kind != ConfigSource::Kind::config) continue;
    const std::string path =
        path_text(resolved_path(source.text).lexically_proximate(folder_.root()));
    // The overlay itself says what it extends.
    if (path == overlay_name) return {};
    if (path == fit_name) continue;
    names.push_back(is_preset_name(source.text) ? source.text
                    : is_preset_name(path)      ? "./" + path
                                                : path);
  }
  return names;
}

bool StudioConfig::has_overlay_file() const { return fs::exists(folder_.root() / overlay_name); }

bool StudioConfig::uses_overlay_file() const {
  if (!has_overlay_file()) return false;
  const std::vector<std::string> given = given_configs();
  if (given.empty()) return true;
  const std::vector<std::string> extended =
      extended_by(StudioFolder::read_document(folder_.path_of(overlay_name)));
  return extended.empty() || extended == given;
}

std::vector<ConfigSource> StudioConfig::sources() const {
  std::vector<ConfigSource> all = given_.sources();
  const ConfigSource own{ConfigSource::Kind::config, path_text(folder_.path_of(overlay_name))};
  if (uses_overlay_file()) {
    all.insert(is_given() ? all.end() : all.begin(), own);
  } else if (guessed_) {
    all.insert(all.begin(), *guessed_);
  }
  return all;
}

Project StudioConfig::base_project() const {
  if (!uses_overlay_file()) return game()->project;
  std::vector<ConfigSource> all;
  for (const std::string& name : extended_by(overlay())) {
    all.push_back({ConfigSource::Kind::config,
                   is_preset_name(name) ? name : path_text(folder_.root() / name)});
  }
  for (const ConfigSource& source : given_.sources()) {
    if (source.kind != ConfigSource::Kind::config) all.push_back(source);
  }
  return Project(all);
}

StudioConfig::State StudioConfig::state() const {
  const std::scoped_lock lock(state_mutex_);
  return state_;
}

void StudioConfig::load() {
  const fs::path own = folder_.root() / overlay_name;
  std::map<fs::path, FileStamp> read{{own, FileStamp::of(own)}};
  // Other threads read rooms meanwhile.
  const FileReadListener listener(
      [&, loader = std::this_thread::get_id()](const fs::path& file) {
        if (std::this_thread::get_id() == loader) read.emplace(file, FileStamp::of(file));
      },
      [](const std::string&) {});
  auto game = std::make_shared<const StudioGame>(Project(sources()));
  watched_ = read;
  const std::scoped_lock lock(state_mutex_);
  state_ = {std::move(game), "", state_.revision + 1};
}

void StudioConfig::refresh() {
  const std::scoped_lock lock(loading_);
  const auto is_unchanged = [](const auto& file) {
    return FileStamp::of(file.first) == file.second;
  };
  if (state().problem.empty() && std::ranges::all_of(watched_, is_unchanged)) return;
  try {
    load();
  } catch (const std::runtime_error& error) {
    const std::scoped_lock state_lock(state_mutex_);
    state_.problem = error.what();
  }
}

JsonDocument StudioConfig::first_overlay() const {
  JsonDocument document = document_of(config_format);
  document["extends"] = given_configs();
  if (guessed_) {
    const bool is_a_preset = guessed_->kind == ConfigSource::Kind::config;
    document["extends"].push_back(is_a_preset ? guessed_->text : std::string(run_config_name));
  }
  return document;
}

JsonDocument StudioConfig::overlay() const {
  if (!uses_overlay_file()) return first_overlay();
  JsonDocument document = StudioFolder::read_document(folder_.path_of(overlay_name));
  if (extended_by(document).empty() && !given_configs().empty())
    document["extends"] = given_configs();
  return document;
}

void StudioConfig::save_and_load(const JsonDocument& document) {
  const fs::path file = folder_.path_of(overlay_name);
  if (guessed_ && std::ranges::count(extended_by(document), run_config_name) > 0 &&
      !fs::exists(folder_.root() / run_config_name))
    folder_.write_document(folder_.path_of(run_config_name), JsonDocument::parse(guessed_->text));
  const std::optional<std::string> before = bytes_of_file(file);
  folder_.write_document(file, document);
  try {
    load();
  } catch (const InputError&) {
    if (before) {
      write_file(file, *before);
    } else {
      fs::remove(file);
    }
    throw;
  }
}

void StudioConfig::change_overlay(const std::function<void(JsonDocument&)>& change) {
  const std::scoped_lock lock(loading_);
  const JsonDocument before = overlay();
  JsonDocument document = before;
  change(document);
  if (document == before && has_overlay_file()) return;
  if (has_overlay_file() && !uses_overlay_file()) folder_.keep_old({folder_.path_of(overlay_name)});
  save_and_load(document);
}

void StudioConfig::remember_game() {
  const std::scoped_lock lock(loading_);
  if (!has_overlay_file() && state().problem.empty()) save_and_load(first_overlay());
}

void StudioConfig::reset_overlay() {
  const std::scoped_lock lock(loading_);
  JsonDocument document = first_overlay();
  try {
    if (!is_given()) document["extends"] = extended_by(overlay());
  } catch (const InputError&) {
    // A file that cannot be read has nothing to carry over.
  }
  if (has_overlay_file()) folder_.keep_old({folder_.path_of(overlay_name)});
  save_and_load(document);
}

}  // namespace roomsmith::app
