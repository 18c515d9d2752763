#include <tbb/parallel_for.h>

#include "app/export/export_format.h"
#include "core/paths.h"
#include "input/tiled/tile_sets.h"
#include "output/tiled/map_writer.h"

namespace roomsmith::app {
namespace {

// Writes Tiled maps that use our tile set or the designer's. If the levels have positions, as in a
// dungeon, it also writes a world file.
class TiledFormat final : public ExportFormatWriter {
 public:
  TiledFormat(const Config& config, std::string extension)
      : config_(config), extension_(std::move(extension)) {
    if (config.exports.tiled_tile_set)
      tile_set_ = read_foreign_tile_set(*config.exports.tiled_tile_set);
  }

  bool takes_level_set() const override { return true; }
  bool needs_atlas() const override { return !tile_set_; }
  bool reads_section(std::string_view section) const override { return section == "tiled"; }

  FileTexts files_of(const LevelsToExport& set) const override {
    std::optional<UserTileSet> tile_set = tile_set_;
    if (tile_set)
      tile_set->path = path_text(std::filesystem::proximate(tile_set->path, set.folder.path()));
    const TiledWriter writer = tile_set ? TiledWriter(*tile_set, config_.tiled, *config_.tiles,
                                                      config_.exports.embeds_tile_set)
                                        : TiledWriter(set.atlas);
    std::vector<std::string> maps(set.levels.size());
    tbb::parallel_for(size_t{0}, maps.size(), [&](size_t i) {
      maps[i] = extension_ == "tmx" ? writer.tmx(set.levels[i]) : writer.tmj(set.levels[i]);
    });
    FileTexts files;
    for (size_t i = 0; i < maps.size(); ++i)
      files[set.levels[i].name + "." + extension_] = std::move(maps[i]);
    if (set.levels[0].place) files[set.name + ".world"] = writer.world(set.levels, extension_);
    return files;
  }

 private:
  const Config& config_;
  std::string extension_;
  std::optional<UserTileSet> tile_set_;
};

}  // namespace

std::unique_ptr<ExportFormatWriter> make_tmx_format(const Config& config) {
  return std::make_unique<TiledFormat>(config, "tmx");
}

std::unique_ptr<ExportFormatWriter> make_tmj_format(const Config& config) {
  return std::make_unique<TiledFormat>(config, "tmj");
}

}  // namespace roomsmith::app
