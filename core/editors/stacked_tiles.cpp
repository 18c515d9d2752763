#include "core/editors/stacked_tiles.h"

#include <algorithm>
#include <tuple>

#include "core/editors/tile_mapping.h"
#include "core/tiles/enemy.h"

namespace roomsmith {
namespace {

// Ignores what the two stand on.
bool act_alike(const TileDefinition& one, const TileDefinition& other) {
  const auto is_same = [](const Effect& a, const Effect& b) {
    return std::tie(a.kind, a.resource, a.amount, a.name) ==
           std::tie(b.kind, b.resource, b.amount, b.name);
  };
  return one.role == other.role &&
         std::ranges::is_permutation(one.effects, other.effects, is_same) &&
         (!one.enemy || !other.enemy || one.enemy->definition == other.enemy->definition);
}

// Returns the tile with the least rank among those that fit. The name decides a tie, because a
// legend lists its tiles in another order than the config did.
template <class Fits, class Rank>
std::optional<Tile> best_tile(const TileSet& tiles, Fits fits, Rank rank) {
  const auto key = [&](Tile tile) { return std::pair(rank(tile), tiles[tile].name); };
  std::optional<Tile> best;
  for (int index = 0; index < tiles.count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    if (fits(tile) && (!best || key(tile) < key(*best))) best = tile;
  }
  return best;
}

}  // namespace

Tile bare_entity(const TileSet& tiles, Tile tile) {
  if (!tiles.behavior(tile).stands_on) return tile;
  const auto fits = [&](Tile other) {
    return tiles[other].on.empty() &&
           tiles[tile].name.find(tiles[other].name) != std::string::npos &&
           act_alike(tiles[tile], tiles[other]);
  };
  const auto longest_first = [&](Tile other) { return -std::ssize(tiles[other].name); };
  return best_tile(tiles, fits, longest_first).value_or(tile);
}

std::optional<Tile> entity_on(const TileSet& tiles, Tile entity, Tile ground) {
  if (tiles.behavior(entity).stands_on == ground || ground == plain_floor(tiles)) return entity;
  const Tile bare = bare_entity(tiles, entity);
  // A tile that is named after another entity is no candidate, but one named after none is.
  const auto fits = [&](Tile other) {
    if (tiles.behavior(other).stands_on != ground || !act_alike(tiles[entity], tiles[other]))
      return false;
    const Tile named_after = bare_entity(tiles, other);
    return named_after == bare || named_after == other;
  };
  return best_tile(tiles, fits, [&](Tile other) { return bare_entity(tiles, other) != bare; });
}

Tile entity_to_draw(const TileSet& tiles, Tile tile) {
  const std::optional<Tile> ground = tiles.behavior(tile).stands_on;
  if (!ground) return tile;
  const Tile bare = bare_entity(tiles, tile);
  const bool loses_nothing =
      tiles[bare].properties == tiles[tile].properties && entity_on(tiles, bare, *ground) == tile;
  return loses_nothing ? bare : tile;
}

}  // namespace roomsmith
