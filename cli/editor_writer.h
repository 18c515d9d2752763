#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/ldtk_writer.h"
#include "core/tiled_tile_set.h"
#include "input/config.h"
#include "output/editor_level.h"
#include "output/output_folder.h"

namespace roomsmith::cli {

// Gathers rooms for Tiled and LDtk, whose files share a tile set, and writes them together.
class EditorWriter {
 public:
  // Reads the designer's tile set and project, where the formats need them.
  EditorWriter(const Config& config, const std::vector<std::string>& formats);

  bool is_wanted() const { return !map_formats_.empty() || ldtk_.has_value(); }
  void add(EditorLevel level);
  // `name` is that of our own LDtk project, and of the Tiled world that levels with places get.
  void write(OutputFolder& folder, const std::string& name) const;

 private:
  const Config& config_;
  std::vector<std::string> map_formats_;
  std::optional<ForeignTileSet> tile_set_;
  bool embeds_tile_set_ = false;
  std::optional<LdtkWriter> ldtk_;
  std::vector<EditorLevel> levels_;
};

}  // namespace roomsmith::cli
