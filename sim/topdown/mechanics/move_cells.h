#pragma once

#include <vector>

#include "core/room.h"

namespace roomsmith::topdown {

// Finds the shortest diagonal step or ride that leads from one cell to another, and returns the
// cells that it steps on. A ride onto a teleporter ends on the pad. It looks at the room as it was
// drawn, and assumes that a block or a gate may stop a ride anywhere.
std::vector<Cell> cells_of_move(const Room& room, Cell from, Cell to);

}  // namespace roomsmith::topdown
