#pragma once

#include "dungeon/dungeon.h"
#include "input/config/config.h"
#include "input/rooms/room_files.h"

namespace roomsmith {

// `tiles` is the rooms' tile set. A default that names a tile which it lacks is ignored. If there
// is a pool, `pool_kinds` lists the kinds of its rooms. A pool with no kinds follows no plan.
DungeonSettings read_dungeon_settings(
    const Config& config, const TileSet& tiles,
    const std::optional<std::vector<std::string>>& pool_kinds = std::nullopt);

// Converts rooms that each have their own tile set to one shared set that has all their tiles.
std::vector<Room> under_one_tile_set(const std::vector<RoomWithSourceLabel>& files);

// Returns a sentence for each tile that some file defines differently from the `joined` set.
std::vector<std::string> redefined_tiles(const std::vector<RoomWithSourceLabel>& files,
                                         const TileSet& joined);

}  // namespace roomsmith
