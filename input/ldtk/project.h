// The files of an LDtk project.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith {

// Parses a project or a level file, without the lists that LdtkJsonFilter empties.
JsonNode parse_ldtk_file(const std::filesystem::path& path);

// Returns the levels of every world.
std::vector<JsonNode> ldtk_levels_of(const JsonNode& project);

// Returns the level itself, or the content of its file if the project saves levels separately.
JsonNode ldtk_level_with_layers(const JsonNode& level);

// A designer's project, to be copied.
struct LdtkSourceProject {
  std::string text;
  // The contents of its image, level and enum files, by their paths relative to the project.
  std::map<std::string, std::string> companions;
  std::vector<std::string> missing;
};

LdtkSourceProject read_ldtk_original(const std::filesystem::path& path);

}  // namespace roomsmith
