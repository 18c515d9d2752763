#pragma once

#include "input/rooms/room_files.h"

namespace roomsmith {

// Reads a scene with tile layers as one room. A scene without any, such as a dungeon's, gives the
// rooms that it has instances of. In a folder it gives none, since those rooms are read anyway.
std::vector<RoomOrReadError> read_godot_scene(std::string text, const std::filesystem::path& path,
                                              const Config& config, bool in_folder);

}  // namespace roomsmith
