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

// Takes each file by its path from the project's folder. The project itself comes last.
using FileSink = std::function<void(const std::string& path, const std::string& bytes)>;

struct LdtkTarget {
  std::string file_name;
  FileSink save;
  // Of a project that keeps its levels in itself.
  size_t most_bytes = limits::max_file_bytes;
};

// Both need at least one level, and return what the user should be told.

// A project of our own, whose auto-layer rules draw the terrain from the atlas.
std::vector<std::string> write_ldtk_project(std::span<const EditorLevel> levels,
                                            const TileAtlas& atlas, const LdtkTarget& target);

// The designer's project with the levels added. All that it held stays as it was: what it lacks is
// defined after its own definitions.
std::vector<std::string> write_ldtk_copy(const std::string& project,
                                         std::span<const EditorLevel> levels,
                                         const TileMapping& mapping, const LdtkTarget& target);

}  // namespace roomsmith
