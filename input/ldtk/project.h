// The files of an LDtk project.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "input/json_node.h"

namespace roomsmith {

// A project or a level's file, without the lists that LdtkSkimmer empties.
JsonNode parse_ldtk_file(const std::filesystem::path& path);

// Those of every world.
std::vector<JsonNode> ldtk_levels_of(const JsonNode& project);

// The level itself, or the content of its file where the project keeps its levels apart.
JsonNode ldtk_level_with_layers(const JsonNode& level);

// A designer's project, to be copied.
struct LdtkOriginal {
  std::string text;
  // Images, levels and enums, by their paths from the project.
  std::map<std::string, std::string> companions;
  std::vector<std::string> missing;
};

LdtkOriginal read_ldtk_original(const std::filesystem::path& path);

}  // namespace roomsmith
