#pragma once

#include "core/random.h"
#include "dungeon/dungeon.h"
#include "dungeon/plan/room_supply.h"

namespace roomsmith {

// Makes a random layout that follows the plan, and that the supply has the rooms for. The boss's
// room is farther from the start than any other. What could not be had is listed in the layout's
// shortfalls. Throws if there is no layout with that many rooms.
DungeonLayout draw_planned_layout(const DungeonPlan& plan, const DungeonSettings& settings,
                                  const RoomSupply& supply, Size cell_size, Seed seed);

}  // namespace roomsmith
