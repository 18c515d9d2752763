#pragma once

#include "sim/topdown/proof/fault_list.h"

namespace roomsmith::topdown {

// The fast proof, which treats all that can be walked to as one region and counts interchangeable
// keys and locks. The level must have no mechanics.
Proof prove_plain_room(const Room& room, Level level, const ProofSettings& settings);

}  // namespace roomsmith::topdown
