// The rooms for a dungeon that has neither a pool nor a plan.
#pragma once

#include "dungeon/dungeon.h"
#include "generator/generator.h"
#include "metrics/playtest.h"

namespace roomsmith {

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
