#pragma once

#include <span>

#include "dungeon/usable_rooms.h"
#include "generator/generator.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Builds a proved dungeon from a pool of rooms that share one tile set. Throws an error that names
// the cause when no layout can be filled.
Dungeon assemble_dungeon(const UsableRooms& usable_rooms, Seed seed);
Dungeon assemble_dungeon(std::span<const DungeonPoolRoom> pool, const DungeonSettings& settings,
                         Seed seed);

struct GeneratedDungeonRooms {
  std::vector<DungeonPoolRoom> pool;
  std::vector<std::string> notes;  // which door patterns and generators gave no room
};

// Generates a pool with the door patterns that this seed's dungeon needs. Throws when no room can
// be made under the constraints.
GeneratedDungeonRooms generate_pool(GeneratorSettings generator, WeightTables tables,
                                    const PlaytestSettings& players,
                                    const DungeonSettings& settings, Seed seed);

std::vector<DungeonPoolRoom> with_playtests(const std::vector<Room>& rooms,
                                            const PlaytestSettings& players, Seed seed);

}  // namespace roomsmith
