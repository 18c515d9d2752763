#pragma once

#include <string>
#include <vector>

#include "dungeon/dungeon.h"
#include "generator/settings.h"

namespace roomsmith {

// Rooms made to order meet the constraints, until the dungeon gives them keys, a start or a boss
// and walls up their doors. A sentence for each constraint that this breaks, with the rooms.
std::vector<std::string> departures_from(const Constraints& constraints, const Dungeon& dungeon);

}  // namespace roomsmith
