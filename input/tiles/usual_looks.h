#pragma once

#include "core/tiles/tiles.h"

namespace roomsmith {

struct TileAppearance {
  std::string_view sprite;
  Color color;
};

// How a tile looks if its config does not say. That follows from its role and its effects.
TileAppearance usual_look_of(const TileDefinition& kind);

}  // namespace roomsmith
