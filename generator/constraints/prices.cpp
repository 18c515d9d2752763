#include "generator/constraints/prices.h"

#include <algorithm>

#include "core/error.h"
#include "generator/game_generation.h"

namespace roomsmith {
namespace {

// An upper bound on how much of one resource a player can get, with the config keys that limit it.
struct ResourceSupply {
  int64_t most = 0;
  std::vector<std::string> bounds;
};

TileCountRange allowed_count(const GeneratorSettings& settings, Tile tile) {
  const TileCountRange* range = settings.constraints.count_range(tile);
  return range != nullptr ? *range : TileCountRange{tile, 0, settings.constraints.size.area()};
}

// A tile that no table lists can come from a count, from the examples, or from the game itself.
bool can_be_placed(const GeneratorSettings& settings, const TileWeights& tile_weights, Tile tile) {
  if (tile_weights.is_listed(tile)) return !tile_weights.is_banned(tile);
  const auto holds_it = [&](const Room& room) { return room.tile_counts()[tile] > 0; };
  return allowed_count(settings, tile).least > 0 ||
         settings.tiles->game().generation.places_unlisted_tiles ||
         std::ranges::any_of(settings.wfc.examples, holds_it);
}

ResourceSupply supply_of(size_t index, const GeneratorSettings& settings,
                         const TileWeights& tile_weights, const std::vector<int>& pinned_counts) {
  const TileSet& tiles = *settings.tiles;
  const Resource& resource = tiles.resources()[index];
  ResourceSupply supply{resource.start - (resource.vital ? 1 : 0),
                        {fmt::format("resources.{}.start is {}", resource.name, resource.start)}};
  for (int number = 0; number < tiles.count(); ++number) {
    const auto tile = static_cast<Tile>(number);
    const TileBehavior& behavior = tiles.behavior(tile);
    if (behavior.gain[index] == 0) continue;
    const bool is_placed = can_be_placed(settings, tile_weights, tile);
    const int count = is_placed ? allowed_count(settings, tile).most : pinned_counts[tile];
    const int visits = behavior.used_up ? 1 : INT16_MAX;
    supply.most += int64_t{count} * visits * behavior.gain[index];
    supply.bounds.push_back(
        is_placed ? fmt::format("the room holds at most {} of {}", count, tiles[tile].name)
                  : fmt::format("tables.contents.{} has no weight", tiles[tile].name));
  }
  if (supply.bounds.size() == 1) supply.bounds.emplace_back("no tile gives any");
  return supply;
}

}  // namespace

void refuse_unaffordable(const GeneratorSettings& settings, const TileWeights& tile_weights,
                         const std::vector<int>& pinned_counts) {
  const TileSet& tiles = *settings.tiles;
  for (int number = 0; number < tiles.count(); ++number) {
    const auto tile = static_cast<Tile>(number);
    const TileDefinition& kind = tiles[tile];
    if (kind.role != TileRole::item && kind.role != TileRole::lock) continue;

    const int placed = allowed_count(settings, tile).least - pinned_counts[tile];
    const bool is_pinned_item = kind.role == TileRole::item && pinned_counts[tile] > 0;
    if (placed <= 0 && !is_pinned_item) continue;
    const int times = tiles.game().generation.funds_prices_together ? std::max(1, placed) : 1;
    for (size_t index = 0; index < tiles.resources().size(); ++index) {
      const Resource& resource = tiles.resources()[index];
      const int price = tiles.behavior(tile).price[index];
      if (price == 0) continue;
      const int most_at_once = resource.cap - (resource.vital ? 1 : 0);
      const ResourceSupply supply =
          price > most_at_once
              ? ResourceSupply{most_at_once,
                               {fmt::format("resources.{}.cap is {}", resource.name, resource.cap)}}
              : supply_of(index, settings, tile_weights, pinned_counts);
      if (int64_t{price} * times <= supply.most) continue;
      throw InputError(
          "tiles.{0} cannot be afforded: each room must hold {1} at a price of {2} in {3}, and a "
          "player can spend at most {4} ({5}); lower the price, or provide more {3}",
          kind.name, times, price, resource.name, supply.most, join(supply.bounds));
    }
  }
}

}  // namespace roomsmith
