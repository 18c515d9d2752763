#pragma once

#include "dungeon/dungeon.h"
#include "input/config/config.h"
#include "input/rooms/room_files.h"

namespace roomsmith {

// `tiles` are those of the rooms. A default that names a tile which they lack is left out.
DungeonSettings read_dungeon_settings(const Config& config, const TileSet& tiles);

// Rooms from files, each with its own tiles, under one tile set that has them all.
std::vector<Room> under_one_tile_set(const std::vector<LabeledRoom>& files);

// A sentence for each tile that some file defines otherwise than that one set does.
std::vector<std::string> redefined_tiles(const std::vector<LabeledRoom>& files,
                                         const TileSet& joined);

}  // namespace roomsmith
