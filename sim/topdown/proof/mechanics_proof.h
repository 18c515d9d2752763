#pragma once

#include "sim/topdown/proof/fault_list.h"

namespace roomsmith::topdown {

// The proof for any room, by a search over its true states.
Proof prove_with_mechanics(const Room& room, const Level& level, const ProofSettings& settings);

}  // namespace roomsmith::topdown
