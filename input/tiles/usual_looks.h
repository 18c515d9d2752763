#pragma once

#include "core/tiles/tiles.h"

namespace roomsmith {

struct TileAppearance {
  std::string_view sprite;
  Color color;
};

// How a tile looks if its config does not say. That follows from its role and its effects, and
// from the sprite that the config chose, which may be empty.
TileAppearance usual_look_of(const TileDefinition& kind, std::string_view chosen_sprite);

}  // namespace roomsmith
