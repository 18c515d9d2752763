#pragma once

#include <filesystem>

#include "input/rooms/room_files.h"

namespace roomsmith {

// A room for each level, in every world. A level that cannot be read is handed on as such.
std::vector<RoomFile> read_ldtk_project(const JsonNode& project, const Config& config);

// The same from a file, which may be larger than other inputs.
std::vector<RoomFile> read_ldtk_file(const std::filesystem::path& path, const Config& config);

}  // namespace roomsmith
