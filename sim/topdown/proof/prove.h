#pragma once

#include <array>
#include <string_view>

#include "core/room.h"
#include "sim/proof.h"
#include "sim/topdown/moves/move_graph.h"

namespace roomsmith::topdown {

// Holds a room to every clause of the guarantee, and lists all its faults.
Proof check(const Room& room, const ProofSettings& settings);
// The same under other moves than those of its tiles.
Proof check(const Room& room, MoveGraph moves, const ProofSettings& settings);

}  // namespace roomsmith::topdown
