#include "cli/editor_writer.h"

#include <tbb/parallel_for.h>

#include "input/tiled_tile_sets.h"
#include "output/tiled.h"

namespace roomsmith::cli {

namespace fs = std::filesystem;

EditorWriter::EditorWriter(const Config& config, const std::vector<std::string>& formats)
    : config_(config) {
  for (const std::string& format : formats) {
    if (format == "tmx" || format == "tmj") map_formats_.push_back(format);
    if (format == "ldtk") ldtk_.emplace(config);
  }
  const Node tile_set = config.layers.root()["tiled"]["tileset"];
  const Node project = config.layers.root()["ldtk"]["project"];
  if (tile_set.present() && !map_formats_.empty())
    tile_set_ = read_foreign_tile_set(tile_set.text());
  const Node embed = config.layers.root()["tiled"]["embed_tileset"];
  embeds_tile_set_ = embed.flag_or(false);
  for (const auto& [node, is_used] :
       {std::pair(tile_set, tile_set_.has_value()), std::pair(project, ldtk_.has_value()),
        std::pair(embed, !embeds_tile_set_ || !map_formats_.empty())}) {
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

void EditorWriter::write(OutputFolder& folder, const std::string& name) const {
  if (levels_.empty()) return;
  const Atlas atlas(*config_.tiles, levels_);
  std::optional<ForeignTileSet> tile_set = tile_set_;
  if (tile_set) tile_set->path = fs::relative(tile_set->path, folder.path()).generic_string();
  const TiledWriter tiled =
      tile_set ? TiledWriter(*tile_set, config_.tiled, *config_.tiles, embeds_tile_set_)
               : TiledWriter(atlas);
  // All are made before any is written, so that a missing mapping leaves nothing half done.
  std::vector<std::pair<std::string, std::string>> maps(levels_.size() * map_formats_.size());
  tbb::parallel_for(size_t{0}, maps.size(), [&](size_t i) {
    const EditorLevel& level = levels_[i % levels_.size()];
    const std::string& format = map_formats_[i / levels_.size()];
    maps[i] = {level.name + "." + format, format == "tmx" ? tiled.tmx(level) : tiled.tmj(level)};
  });
  if (ldtk_) ldtk_->write(folder, name, levels_, atlas);
  for (const auto& [file, text] : maps) folder.write(file, text);
  if (!maps.empty() && levels_[0].place)
    folder.write(name + ".world", tiled.world(levels_, map_formats_[0]));
  if ((!maps.empty() && !tile_set) || (ldtk_ && !ldtk_->has_project()))
    folder.write(std::string(Atlas::file_name), atlas.png());
}

}  // namespace roomsmith::cli
