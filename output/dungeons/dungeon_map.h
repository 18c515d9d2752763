#pragma once

#include <string>

#include "dungeon/dungeon.h"

namespace roomsmith {

// The whole map as a PNG. Each room is outlined and labeled by its kind, and each locked door and
// its key have a badge in the lock's color.
std::string dungeon_png(const Dungeon& dungeon, int scale);

}  // namespace roomsmith
