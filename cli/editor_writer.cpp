#include "cli/editor_writer.h"

#include <tbb/parallel_for.h>

#include "cli/terminal.h"
#include "input/tiled_tile_sets.h"
#include "output/ldtk.h"
#include "output/tiled.h"

namespace roomsmith::cli {

namespace fs = std::filesystem;

EditorWriter::EditorWriter(const Config& config, const std::vector<std::string>& formats)
    : config_(config) {
  for (const std::string& format : formats) {
    if (format == "tmx" || format == "tmj") map_formats_.push_back(format);
    writes_ldtk_ = writes_ldtk_ || format == "ldtk";
  }
  const Node tile_set = config.layers.root()["tiled"]["tileset"];
  const Node project = config.layers.root()["ldtk"]["project"];
  if (tile_set.present() && !map_formats_.empty())
    tile_set_ = read_foreign_tile_set(tile_set.text());
  if (project.present() && writes_ldtk_) project_ = read_ldtk_original(project.text());
  for (const auto& [node, is_used] :
       {std::pair(tile_set, tile_set_.has_value()), std::pair(project, project_.has_value())}) {
    if (node.present() && !is_used && node.source().starts_with("--")) {
      throw node.error("no format uses it; add --format {}",
                       node.key() == "project" ? "ldtk" : "tmx");
    }
  }
}

void EditorWriter::add(EditorLevel level) {
  constexpr size_t most_levels = 5000;
  if (levels_.size() == most_levels)
    throw InputError("the rooms pass the limit of {} for Tiled or LDtk; give fewer at a time",
                     most_levels);
  levels_.push_back(std::move(level));
}

void EditorWriter::write_copy_of_project(OutputFolder& folder) const {
  if (!project_) return;
  const fs::path path = config_.layers.root()["ldtk"]["project"].text();
  if (std::error_code ignored; fs::equivalent(path, folder.path() / path.filename(), ignored)) {
    throw InputError("{}: a project is never changed in place; give --out another folder",
                     path.string());
  }
  const LdtkCopy copy =
      ldtk_project_with(project_->text, path.filename().string(), levels_, config_.ldtk);
  for (const auto& [name, bytes] : project_->companions) folder.write(name, bytes);
  for (const auto& [name, bytes] : copy.files) folder.write(name, bytes);
  if (!project_->missing.empty()) {
    print_progress(
        fmt::format("Not copied, as they are missing or outside the project's folder: {}",
                    join(project_->missing)));
  }
  if (!copy.newly_defined.empty()) {
    print_progress(
        fmt::format("The copy gains definitions for {}. To use your own in their place, name them "
                    "in ldtk.tiles.",
                    join(copy.newly_defined)));
  }
}

void EditorWriter::write(OutputFolder& folder, const std::string& name) const {
  if (levels_.empty()) return;
  const Atlas atlas(*config_.tiles, levels_);
  std::optional<ForeignTileSet> tile_set = tile_set_;
  if (tile_set) tile_set->path = fs::relative(tile_set->path, folder.path()).generic_string();
  const TiledWriter tiled = tile_set ? TiledWriter(*tile_set, config_.tiled) : TiledWriter(atlas);
  // All are made before any is written, so that a missing mapping leaves nothing half done.
  std::vector<std::pair<std::string, std::string>> maps(levels_.size() * map_formats_.size());
  tbb::parallel_for(size_t{0}, maps.size(), [&](size_t i) {
    const EditorLevel& level = levels_[i % levels_.size()];
    const std::string& format = map_formats_[i / levels_.size()];
    maps[i] = {level.name + "." + format, format == "tmx" ? tiled.tmx(level) : tiled.tmj(level)};
  });
  write_copy_of_project(folder);
  if (writes_ldtk_ && !project_) folder.write(name + ".ldtk", ldtk_project(levels_, atlas));
  for (const auto& [file, text] : maps) folder.write(file, text);
  if (!maps.empty() && levels_[0].place)
    folder.write(name + ".world", tiled.world(levels_, map_formats_[0]));
  if ((!maps.empty() && !tile_set) || (writes_ldtk_ && !project_))
    folder.write(std::string(Atlas::file_name), atlas.png());
}

}  // namespace roomsmith::cli
