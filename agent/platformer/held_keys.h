#pragma once

#include <memory>

#include "agent/key_controls.h"

namespace roomsmith::platformer {

// The keys for the moves that these tiles and their physics have.
std::unique_ptr<KeyControls> make_held_keys(const TileSet& tiles);

}  // namespace roomsmith::platformer
