#pragma once

#include <vector>

#include "generator/canvas.h"

namespace roomsmith::platformer {

// The cells of each locked door, other than a pinned one, that a player need not open to finish or
// to reach anything.
std::vector<Cell> find_idle_locks(const RoomCanvas& canvas);

}  // namespace roomsmith::platformer
