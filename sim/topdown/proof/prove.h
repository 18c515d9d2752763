#pragma once

#include <array>
#include <string_view>

#include "core/room.h"
#include "sim/proof.h"
#include "sim/topdown/moves/move_graph.h"

namespace roomsmith::topdown {

// Checks a room against every clause of the guarantee, and lists all its faults.
Proof check(const Room& room, const ProofSettings& settings);
// The same check, with the given moves in place of those that follow from the room's tiles.
Proof check(const Room& room, MoveGraph moves, const ProofSettings& settings);

}  // namespace roomsmith::topdown
