#pragma once

#include "app/dungeons/dungeon_rooms.h"

namespace roomsmith::app {

// Playtests each room again, since the dungeon has changed it, and returns its JSON.
std::vector<std::string> placed_rooms_as_json(const DungeonAndPool& made,
                                              const DungeonRoomSource& source, const Config& config,
                                              const Job& job);

}  // namespace roomsmith::app
