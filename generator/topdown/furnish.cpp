#include "generator/topdown/furnish.h"

#include <algorithm>

#include "core/tiles/enemy.h"
#include "generator/constraints/constraints.h"
#include "generator/topdown/funding.h"
#include "generator/topdown/mechanics/furnish_mechanics.h"
#include "generator/topdown/placement_finder.h"
#include "generator/topdown/vaults.h"

namespace roomsmith::topdown {
namespace {

class Furnisher {
 public:
  Furnisher(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
            std::vector<Tile> contents)
      : canvas_(canvas),
        tiles_(canvas.tiles()),
        tile_weights_(tile_weights),
        sampler_(sampler),
        placement_(canvas, sampler.random()),
        vaults_(canvas, tile_weights, sampler.random()),
        bag_(std::move(contents)) {}

  void run(std::optional<ContentPlacementStyle> only_style) {
    fit_bag_to_counts();
    for (const TileCountRange& range : canvas_.settings().constraints.counts) {
      if (tiles_.role(range.tile) != TileRole::lock) continue;
      while (missing_count(canvas_, range.tile) > 0 && fill_vault(range.tile)) {
      }
    }
    while (!bag_.empty()) {
      const auto style = only_style ? *only_style
                                    : from_name<ContentPlacementStyle>(placement_names,
                                                                       sampler_.draw("placement"));
      if (style != ContentPlacementStyle::guarded || !(post_guard() || guard_something()))
        place_group(style);
    }
    fund_prices(canvas_, tile_weights_, placement_);
  }

  void add_locked_vaults(Tile lock, int wanted) {
    while (canvas_.count(lock) < wanted) {
      // Mirrored vaults come in pairs.
      while (bag_.size() < 2 && draw_prize(lock)) {
      }
      if (!fill_vault(lock)) break;
    }
    fund_prices(canvas_, tile_weights_, placement_);
  }

 private:
  // Draws an item worth guarding and adds it to the bag. Returns false if the tables and counts
  // allow none.
  bool draw_prize(Tile gate) {
    std::vector<Weight> weights(tiles_.count());
    for (size_t index = 0; index < weights.size(); ++index) {
      const auto item = static_cast<Tile>(index);
      if (is_worth_guarding(item, gate) &&
          spare_count(canvas_, item) > std::ranges::count(bag_, item))
        weights[index] = tile_weights_.contents(item);
    }
    if (std::ranges::max(weights) == 0) return false;
    bag_.push_back(static_cast<Tile>(draw_index(weights, sampler_.random())));
    return true;
  }

  void fit_bag_to_counts() {
    const Constraints& constraints = canvas_.settings().constraints;
    bag_ = fit_to_role_counts(canvas_, tile_weights_, std::move(bag_), sampler_.random());
    std::vector<int> wanted(tiles_.count());
    for (const Tile tile : bag_) ++wanted[tile];
    std::vector<Tile> kinds;
    for (int index = 0; index < tiles_.count(); ++index) {
      const auto tile = static_cast<Tile>(index);
      if (is_placed_with_purpose(tiles_, tile)) continue;
      const bool teleports = tiles_.behavior(tile).teleports;
      if (is_entity(tiles_.role(tile)) || teleports) {
        wanted[tile] = std::max(wanted[tile], missing_count(canvas_, tile));
      }
      if (teleports && wanted[tile] + canvas_.count(tile) == 1) ++wanted[tile];
      if (tiles_.role(tile) == TileRole::start && needs_start(tile)) wanted[tile] = 1;
      wanted[tile] = std::min(wanted[tile], spare_count(canvas_, tile));
      if (wanted[tile] > 0) kinds.push_back(tile);
    }
    // Equal tiles are adjacent in the bag, so that mirrored cells tend to get the same thing.
    sampler_.random().shuffle(kinds);
    // The bag is emptied from its end. A tile that others must be near goes down before them.
    std::stable_partition(kinds.begin(), kinds.end(), [&](Tile tile) {
      return std::ranges::none_of(constraints.distances, [&](const TileSpacingRule& rule) {
        return rule.most && rule.second == tile;
      });
    });
    bag_.clear();
    for (const Tile tile : kinds) bag_.insert(bag_.end(), wanted[tile], tile);
  }

  bool needs_start(Tile tile) const {
    return canvas_.settings().constraints.start == StartPlacementMode::random &&
           tiles_.first_with(TileRole::start) == tile && canvas_.count(tile) == 0;
  }

  void place_group(ContentPlacementStyle style) {
    const Tile first = bag_.back();
    // The player would never meet an enemy in an alcove that has nothing else in it.
    if (is_hostile(tiles_, first) &&
        (style == ContentPlacementStyle::alcove || style == ContentPlacementStyle::hidden)) {
      if (post_guard()) return;
      style = ContentPlacementStyle::open;
    }
    const std::optional<Cell> spot = placement_.find(style, first, static_cast<int>(bag_.size()));
    if (!spot) {
      std::erase(bag_, first);
      return;
    }
    const Symmetry symmetry =
        style == ContentPlacementStyle::anywhere ? Symmetry::none : canvas_.symmetry();
    for (const Cell cell : SymmetricCells(*spot, canvas_.size(), symmetry)) {
      if (bag_.empty() || !placement_.can_hold(cell, bag_.back())) continue;
      placement_.put(cell, bag_.back());
      bag_.pop_back();
    }
  }

  // Puts an item in an alcove, with an enemy in front of it.
  bool post_guard() {
    const auto is_guard = [&](Tile tile) {
      return is_hostile(tiles_, tile) && tiles_[tile].enemy->killable;
    };
    const auto is_prize = [&](Tile tile) {
      return tiles_.role(tile) == TileRole::item && tiles_.behavior(tile).free();
    };
    const auto holds = [&](auto test) { return std::ranges::any_of(bag_, test); };
    if (!holds(is_guard) || !holds(is_prize)) return false;
    const Tile guard = *std::ranges::find_if(bag_, is_guard);
    const std::optional<Cell> alcove = placement_.find(ContentPlacementStyle::alcove, guard, 2);
    if (!alcove) return false;
    const size_t before = bag_.size();
    for (const Cell cell : canvas_.orbit(*alcove)) {
      const auto prize = std::ranges::find_if(bag_, is_prize);
      if (prize == bag_.end() || std::ranges::count(bag_, guard) == 0 ||
          !placement_.can_hold(cell, *prize))
        continue;
      const std::optional<Cell> post = placement_.find_post(cell, guard);
      if (!post) continue;
      placement_.put(cell, *prize);
      bag_.erase(prize);
      placement_.put(*post, guard);
      bag_.erase(std::ranges::find(bag_, guard));
    }
    return bag_.size() < before;
  }

  bool guard_something() {
    const std::optional<Tile> gate = tile_weights_.draw_terrain(sampler_.random(), [&](Tile tile) {
      const TileBehavior& behavior = tiles_.behavior(tile);
      return behavior.walkable && (behavior.priced || behavior.hurts) &&
             can_be_funded(canvas_, tile_weights_, tile, 1);
    });
    return gate && fill_vault(*gate);
  }

  // An item is not worth guarding if it gives what the gate takes, like a key behind its own lock.
  // Required items are never put behind a gate.
  bool is_worth_guarding(Tile item, Tile gate) const {
    const TileBehavior& prize = tiles_.behavior(item);
    const TileBehavior& guard = tiles_.behavior(gate);
    for (size_t resource = 0; resource < prize.gain.size(); ++resource) {
      if (prize.gain[resource] > 0 && guard.price[resource] + guard.hurt[resource] > 0)
        return false;
    }
    return tiles_.role(item) == TileRole::item && prize.free() && !prize.required;
  }

  bool fill_vault(Tile gate) {
    const auto is_prize = [&](Tile item) { return is_worth_guarding(item, gate); };
    // At most two copies are built, because four mirrored vaults look like a pattern and not a
    // secret.
    const int most = std::min(2, static_cast<int>(std::ranges::count_if(bag_, is_prize)));
    if (most == 0 || !can_be_funded(canvas_, tile_weights_, gate, 1)) return false;
    const std::vector<Cell> vaults = vaults_.build(gate, most);
    for (const Cell vault : vaults) {
      // The rarest thing is the best prize.
      const auto prize = std::ranges::min_element(bag_, {}, [&](Tile item) {
        return std::pair(!is_prize(item), tile_weights_.contents(item));
      });
      placement_.put(vault, *prize);
      bag_.erase(prize);
    }
    if (!vaults.empty()) placement_.refresh();
    return !vaults.empty();
  }

  RoomCanvas& canvas_;
  const TileSet& tiles_;
  const TileWeights& tile_weights_;
  TableSampler& sampler_;
  PlacementFinder placement_;
  VaultBuilder vaults_;
  std::vector<Tile> bag_;
};

}  // namespace

std::vector<Tile> draw_contents(RoomCanvas& canvas, const TileWeights& tile_weights,
                                TableSampler& sampler) {
  const bool on_route_too = sampler.table("placement").weight("route") > 0;
  std::vector<Tile> contents;
  for (int left = PlacementFinder(canvas, sampler.random()).count(on_route_too); left > 0; --left) {
    if (const std::optional<Tile> tile = tile_weights.draw_contents(sampler.random())) {
      contents.push_back(*tile);
    }
  }
  return contents;
}

void furnish(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
             std::vector<Tile> contents, std::optional<ContentPlacementStyle> style) {
  Furnisher(canvas, tile_weights, sampler, std::move(contents)).run(style);
}

void add_locked_vaults(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler,
                       Tile lock, int wanted) {
  Furnisher(canvas, tile_weights, sampler, {}).add_locked_vaults(lock, wanted);
}

}  // namespace roomsmith::topdown
