#include "core/editors/atlas_numbers.h"

#include <algorithm>

namespace roomsmith {

std::vector<TileDefinition> in_atlas_order(const TileSet& game) {
  std::vector<TileDefinition> kinds = game.kinds();
  std::ranges::stable_sort(kinds, {}, &TileDefinition::id);
  return kinds;
}

bool is_drawn_as_wall(const TileDefinition& kind) {
  return kind.sprite == "wall" || kind.sprite == "bedrock";
}

int atlas_picture_count(const TileDefinition& kind) {
  const bool joins = is_drawn_as_wall(kind) || kind.sprite == "pit" || kind.sprite == "water" ||
                     kind.sprite == "ice";
  return joins && !is_entity(kind.role) ? 16 : 1;
}

}  // namespace roomsmith
