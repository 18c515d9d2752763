#include <tbb/parallel_for.h>

#include "app/export/export_format.h"
#include "core/paths.h"
#include "input/files.h"
#include "input/godot/tile_set_reader.h"
#include "output/godot/scene_writer.h"
#include "output/godot/tile_set_writer.h"

namespace roomsmith::app {
namespace {

// Within a project, a `res://` path stays right wherever the scenes are moved.
std::string path_for_godot(const std::filesystem::path& file, const std::filesystem::path& from) {
  const std::filesystem::path project = godot_project_around(file.parent_path());
  return project.empty() ? path_text(std::filesystem::proximate(file, from))
                         : std::string(godot_project_root) +
                               path_text(std::filesystem::proximate(file, project));
}

// Writes a Godot scene for each room. If the levels have positions, as in a dungeon, it also writes
// a scene that holds them all.
class GodotFormat final : public ExportFormatWriter {
 public:
  explicit GodotFormat(const Config& config) : config_(config) {
    for (const auto& [name, counterparts] : config.godot.tiles) {
      const std::string scene = scene_among(counterparts);
      if (!scene.empty() && !scene.starts_with(godot_project_root))
        throw config.error_at("godot.tiles." + name,
                              "give the scene's whole path, as in res://things/{}", scene);
    }
    const std::optional<std::string>& path = config.exports.godot_tile_set;
    if (!path) return;
    if (path->find("res:/") != std::string::npos)
      throw config.error_at("godot.tileset", "give the file's path on your disk, without res://");
    tile_set_ = read_godot_tile_set(*path);
  }

  bool takes_level_set() const override { return true; }
  bool needs_atlas() const override { return !tile_set_; }
  bool reads_section(std::string_view section) const override { return section == "godot"; }

  FileTexts files_of(const LevelsToExport& set) const override {
    std::optional<GodotTileSet> tile_set = tile_set_;
    if (tile_set)
      tile_set->described.path = path_for_godot(tile_set->described.path, set.folder.path());
    const GodotSceneWriter writer(set.atlas, tile_set ? &*tile_set : nullptr, config_.godot);
    std::vector<std::string> scenes(set.levels.size());
    tbb::parallel_for(size_t{0}, scenes.size(),
                      [&](size_t i) { scenes[i] = writer.room(set.levels[i]); });
    FileTexts files;
    for (size_t i = 0; i < scenes.size(); ++i)
      files[set.levels[i].name + ".tscn"] = std::move(scenes[i]);
    if (set.levels[0].place) files[set.name + ".tscn"] = writer.dungeon(set.name, set.levels);
    if (!tile_set) files[set.atlas.file_name(".tres")] = godot_tile_set_text(set.atlas, set.levels);
    return files;
  }

  std::vector<std::string> warnings_about(const LevelsToExport& set) const override {
    const std::filesystem::path project = godot_project_around(set.folder.path());
    if (project.empty()) return {};
    std::vector<std::string> paths;
    if (tile_set_) paths.push_back(path_for_godot(tile_set_->described.path, set.folder.path()));
    for (const auto& [name, counterparts] : config_.godot.tiles)
      paths.push_back(scene_among(counterparts));
    std::vector<std::string> warnings;
    for (const std::string& path : paths) {
      if (!path.starts_with(godot_project_root) ||
          is_file(project / path.substr(godot_project_root.size())))
        continue;
      warnings.push_back(
          fmt::format("{} is not in the project {}, so Godot cannot open the scenes that use it",
                      path, path_text(project)));
    }
    return warnings;
  }

 private:
  const Config& config_;
  std::optional<GodotTileSet> tile_set_;
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_tscn_format(const Config& config) {
  return std::make_unique<GodotFormat>(config);
}

}  // namespace roomsmith::app
