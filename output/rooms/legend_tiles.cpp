#include "output/rooms/legend_tiles.h"

#include <algorithm>

#include "core/editors/flipped_tiles.h"
#include "core/editors/stacked_tiles.h"
#include "core/tiles/enemy.h"

namespace roomsmith {
namespace {

// The names of the tiles that this one stands on, becomes or summons.
std::vector<std::string> tiles_named_by(const TileDefinition& kind) {
  std::vector<std::string> names{kind.on};
  for (const Effect& effect : kind.effects) {
    if (effect.kind == EffectKind::becomes) names.push_back(effect.name);
  }
  if (kind.enemy) {
    for (const EnemyAction& action : kind.enemy->ai.actions) names.push_back(action.tile);
  }
  std::erase(names, "");
  return names;
}

class LegendTileList {
 public:
  explicit LegendTileList(const TileSet& tiles) : tiles_(tiles) {
    for (int tile = 0; tile < tiles.count(); ++tile) {
      if (const std::optional<Tile> ground = tiles.behavior(static_cast<Tile>(tile)).stands_on)
        is_ground_[*ground] = true;
    }
  }

  // Adds the tile, and all that it brings with it.
  void add(std::optional<Tile> tile) {
    if (!tile || std::ranges::count(listed_, *tile) > 0) return;
    listed_.push_back(*tile);
    for (const std::string& name : tiles_named_by(tiles_[*tile])) add(tiles_.named(name));
    for (const Tile other : std::vector(listed_)) {
      add_stack(*tile, other);
      add_stack(other, *tile);
    }
    if (!tiles_.has_mechanics(*tile)) return;
    add(plain_floor(tiles_));
    add(bare_entity(tiles_, *tile));
    for (const int turns : {1, 2, 3}) add(flipped_tile(tiles_, *tile, {.quarter_turns = turns}));
  }

  const std::vector<Tile>& listed() const { return listed_; }

 private:
  void add_stack(Tile entity, Tile ground) {
    if (is_ground_[ground] && is_entity(tiles_.role(entity)))
      add(entity_on(tiles_, entity, ground));
  }

  const TileSet& tiles_;
  std::array<bool, UINT8_MAX + 1> is_ground_{};
  std::vector<Tile> listed_;
};

}  // namespace

std::vector<Tile> legend_tiles(const Room& room, const std::vector<Tile>& spare) {
  LegendTileList list(*room.tiles);
  const std::vector<int> counts = room.tile_counts();
  for (size_t tile = 0; tile < counts.size(); ++tile) {
    if (counts[tile] > 0) list.add(static_cast<Tile>(tile));
  }
  for (const Tile tile : spare) list.add(tile);
  return list.listed();
}

}  // namespace roomsmith
