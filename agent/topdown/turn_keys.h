#pragma once

#include <memory>

#include "agent/key_controls.h"

namespace roomsmith::topdown {

// Each key takes one turn. The keys for diagonal moves and shots work only if the game has those.
std::unique_ptr<KeyControls> make_turn_keys(const TileSet& tiles);

}  // namespace roomsmith::topdown
