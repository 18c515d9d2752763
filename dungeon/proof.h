#pragma once

#include "dungeon/keys.h"

namespace roomsmith {

// Returns why the dungeon as a whole is not proved, or an empty string. It checks the tiles of the
// finished rooms.
std::string why_unproved(const Dungeon& dungeon, const std::vector<KeyResource>& keys,
                         VisitProver& prover);

}  // namespace roomsmith
