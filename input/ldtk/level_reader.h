#pragma once

#include <filesystem>

#include "input/rooms/room_files.h"

namespace roomsmith {

// Returns a room for each level in every world. An unreadable level gives an error instead.
std::vector<RoomOrReadError> read_ldtk_project(const JsonNode& project, const Config& config);

// Reads the project from a file, which has a higher size limit than other inputs.
std::vector<RoomOrReadError> read_ldtk_file(const std::filesystem::path& path,
                                            const Config& config);

}  // namespace roomsmith
