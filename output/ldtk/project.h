#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/editors/tile_mapping.h"
#include "core/limits.h"
#include "output/editors/atlas.h"

// LDtk projects, in the format of version 1.5.3.
namespace roomsmith {

// Receives each file with its path relative to the project's folder. The project itself comes last.
using FileSink = std::function<void(const std::string& path, const std::string& bytes)>;

struct LdtkFileOutput {
  std::string file_name;
  FileSink save;
  // The size limit for a project that holds its levels inline.
  size_t most_bytes = limits::max_file_bytes;
};

// Both functions need at least one level, and return messages for the user.

// Writes a new project, whose auto-layer rules draw the terrain from the atlas.
std::vector<std::string> write_ldtk_project(std::span<const EditorLevel> levels,
                                            const TileAtlas& atlas, const LdtkFileOutput& target);

// Writes a copy of the designer's project with the levels added. Its existing content is unchanged,
// and any missing definitions are added after its own.
std::vector<std::string> write_ldtk_copy(const std::string& project,
                                         std::span<const EditorLevel> levels,
                                         const TileMapping& mapping, const LdtkFileOutput& target);

}  // namespace roomsmith
