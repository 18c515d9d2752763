#pragma once

#include <array>
#include <string_view>

#include "core/room.h"
#include "sim/proof.h"

namespace roomsmith::topdown {

// Checks a room against every clause of the guarantee, and lists all its faults.
Proof check(const Room& room, const ProofSettings& settings);

}  // namespace roomsmith::topdown
