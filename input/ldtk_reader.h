#pragma once

#include <filesystem>

#include "input/room_files.h"

namespace roomsmith {

// A room for each level, in every world. A level that cannot be read is handed on as such.
std::vector<RoomFile> read_ldtk_project(const Node& project, const Config& config);

// A designer's project, to be copied.
struct LdtkOriginal {
  std::string text;
  std::map<std::string, std::string>
      companions;  // images, levels and enums, by their paths from it
  std::vector<std::string> missing;
};

LdtkOriginal read_ldtk_original(const std::filesystem::path& path);

}  // namespace roomsmith
