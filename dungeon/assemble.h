#pragma once

#include <span>

#include "dungeon/dungeon.h"
#include "generator/generator.h"
#include "metrics/playtest.h"

namespace roomsmith {

// Lays out a proved dungeon from a pool under one tile set. Throws, naming the door patterns that
// are lacking, when no layout can be filled.
Dungeon assemble_dungeon(std::span<const PlayedRoom> pool, const DungeonSettings& settings,
                         Seed seed);

// A pool with the door patterns that this seed's dungeon needs. Throws when the constraints allow
// no room.
std::vector<PlayedRoom> order_rooms(const GeneratorSettings& generator, Tables tables,
                                    const PlaytestSettings& players,
                                    const DungeonSettings& settings, Seed seed);

std::vector<PlayedRoom> with_playtests(const std::vector<Room>& rooms,
                                       const PlaytestSettings& players, Seed seed);

}  // namespace roomsmith
