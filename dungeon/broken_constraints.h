#pragma once

#include <string>
#include <vector>

#include "dungeon/dungeon.h"
#include "generator/settings.h"

namespace roomsmith {

// Generated rooms meet the constraints, but the dungeon may then break some by moving keys, a start
// or a boss, or by walling up doors. Returns a sentence for each broken constraint, which lists the
// rooms that break it.
std::vector<std::string> broken_constraints(const Constraints& constraints, const Dungeon& dungeon);

}  // namespace roomsmith
