#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/tile_mapping.h"
#include "output/atlas.h"

// LDtk projects, in the format of version 1.5.3.
namespace roomsmith {

// A project of our own, whose auto-layer rules draw the terrain from the atlas.
std::string ldtk_project(std::span<const EditorLevel> levels, const Atlas& atlas);

struct LdtkCopy {
  std::map<std::string, std::string>
      files;                               // the project, and new levels where it keeps them apart
  std::vector<std::string> newly_defined;  // our tiles that it had nothing for
};

// The designer's project with the levels added. All that it held stays as it was: what it lacks is
// defined after its own definitions.
LdtkCopy ldtk_project_with(const std::string& project, const std::string& file_name,
                           std::span<const EditorLevel> levels, const TileMapping& mapping);

}  // namespace roomsmith
