#pragma once

#include <map>
#include <string>

#include "dungeon/stock.h"

namespace roomsmith {

// The slots of a layout that the stock has no room for.
struct Shortage {
  std::map<std::string, int> door_patterns;
  int slots = 0;
  unsigned sides = 0;  // a bit for each Side on which one of them has a door
  // One for which rooms have the doors, and yet not one of those can be fitted to it.
  std::optional<RoomKind> unfit_kind;
};

// The cause, and how to fix it.
std::string describe(const Shortage& shortage, const Stock& stock);

}  // namespace roomsmith
