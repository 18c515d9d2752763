#include "generator/furnish.h"

#include <algorithm>

#include "core/enemy.h"
#include "generator/constraints.h"
#include "generator/funding.h"
#include "generator/gates.h"
#include "generator/spots.h"

namespace roomsmith {
namespace {

class Furnisher {
 public:
  Furnisher(Canvas& canvas, const Palette& palette, Dice& dice, std::vector<Tile> contents)
      : canvas_(canvas),
        tiles_(canvas.tiles()),
        palette_(palette),
        dice_(dice),
        spots_(canvas, dice.random()),
        bag_(std::move(contents)) {}

  void run(std::optional<Placement> only_style) {
    fit_bag_to_counts();
    for (const CountRange& range : canvas_.settings().constraints.counts) {
      if (tiles_.role(range.tile) != Role::lock) continue;
      while (missing_count(canvas_, range.tile) > 0 && fill_vault(range.tile)) {
      }
    }
    while (!bag_.empty()) {
      const auto style =
          only_style ? *only_style : from_name<Placement>(placement_names, dice_.draw("placement"));
      if (style != Placement::guarded || !(post_guard() || guard_something())) place_group(style);
    }
    fund_prices(canvas_, palette_, spots_);
  }

  void add_locked_vaults(Tile lock, int wanted) {
    while (canvas_.count(lock) < wanted) {
      // Mirrored vaults come in pairs.
      while (bag_.size() < 2 && draw_prize(lock)) {
      }
      if (!fill_vault(lock)) break;
    }
    fund_prices(canvas_, palette_, spots_);
  }

 private:
  // Into the bag. False when the tables and the counts allow none.
  bool draw_prize(Tile gate) {
    std::vector<Weight> weights(tiles_.count());
    for (size_t index = 0; index < weights.size(); ++index) {
      const auto item = static_cast<Tile>(index);
      if (is_worth_guarding(item, gate) &&
          spare_count(canvas_, item) > std::ranges::count(bag_, item))
        weights[index] = palette_.contents(item);
    }
    if (std::ranges::max(weights) == 0) return false;
    bag_.push_back(static_cast<Tile>(draw_index(weights, dice_.random())));
    return true;
  }

  void fit_bag_to_counts() {
    std::vector<int> wanted(tiles_.count());
    for (const Tile tile : bag_) ++wanted[tile];
    std::vector<Tile> kinds;
    for (int index = 0; index < tiles_.count(); ++index) {
      const auto tile = static_cast<Tile>(index);
      const bool teleports = tiles_.behavior(tile).teleports;
      if (is_entity(tiles_.role(tile)) || teleports) {
        wanted[tile] = std::max(wanted[tile], missing_count(canvas_, tile));
      }
      if (teleports && wanted[tile] + canvas_.count(tile) == 1) ++wanted[tile];
      if (tiles_.role(tile) == Role::start && needs_start(tile)) wanted[tile] = 1;
      wanted[tile] = std::min(wanted[tile], spare_count(canvas_, tile));
      if (wanted[tile] > 0) kinds.push_back(tile);
    }
    // Like lies next to like in the bag, so that mirrored places tend to hold the same thing.
    dice_.random().shuffle(kinds);
    bag_.clear();
    for (const Tile tile : kinds) bag_.insert(bag_.end(), wanted[tile], tile);
  }

  bool needs_start(Tile tile) const {
    return canvas_.settings().constraints.start == StartPlace::random &&
           tiles_.first_with(Role::start) == tile && canvas_.count(tile) == 0;
  }

  void place_group(Placement style) {
    const Tile first = bag_.back();
    // An enemy in an alcove with nothing behind it is never met.
    if (is_hostile(first) && (style == Placement::alcove || style == Placement::hidden)) {
      if (post_guard()) return;
      style = Placement::open;
    }
    const std::optional<Cell> spot = spots_.find(style, first, static_cast<int>(bag_.size()));
    if (!spot) {
      std::erase(bag_, first);
      return;
    }
    const Symmetry symmetry = style == Placement::anywhere ? Symmetry::none : canvas_.symmetry();
    for (const Cell cell : Orbit(*spot, canvas_.size(), symmetry)) {
      if (bag_.empty() || !spots_.can_hold(cell, bag_.back())) continue;
      spots_.put(cell, bag_.back());
      bag_.pop_back();
    }
  }

  bool is_hostile(Tile tile) const { return tiles_[tile].enemy && !tiles_[tile].enemy->friendly; }

  // Puts loot in an alcove, with an enemy before it.
  bool post_guard() {
    const auto is_guard = [&](Tile tile) {
      return is_hostile(tile) && tiles_[tile].enemy->killable;
    };
    const auto is_prize = [&](Tile tile) {
      return tiles_.role(tile) == Role::item && tiles_.behavior(tile).free();
    };
    const auto holds = [&](auto test) { return std::ranges::any_of(bag_, test); };
    if (!holds(is_guard) || !holds(is_prize)) return false;
    const Tile guard = *std::ranges::find_if(bag_, is_guard);
    const std::optional<Cell> alcove = spots_.find(Placement::alcove, guard, 2);
    if (!alcove) return false;
    const size_t before = bag_.size();
    for (const Cell cell : canvas_.orbit(*alcove)) {
      const auto prize = std::ranges::find_if(bag_, is_prize);
      if (prize == bag_.end() || std::ranges::count(bag_, guard) == 0 ||
          !spots_.can_hold(cell, *prize))
        continue;
      const std::optional<Cell> post = spots_.find_post(cell, guard);
      if (!post) continue;
      spots_.put(cell, *prize);
      bag_.erase(prize);
      spots_.put(*post, guard);
      bag_.erase(std::ranges::find(bag_, guard));
    }
    return bag_.size() < before;
  }

  bool guard_something() {
    const std::optional<Tile> gate = palette_.draw_terrain(dice_.random(), [&](Tile tile) {
      const Behavior& behavior = tiles_.behavior(tile);
      return behavior.walkable && (behavior.priced || behavior.hurts) &&
             can_be_funded(canvas_, palette_, tile, 1);
    });
    return gate && fill_vault(*gate);
  }

  // A key behind its own lock is no prize, and nothing required is ever put behind a price.
  bool is_worth_guarding(Tile item, Tile gate) const {
    const Behavior& prize = tiles_.behavior(item);
    const Behavior& guard = tiles_.behavior(gate);
    for (size_t resource = 0; resource < prize.gain.size(); ++resource) {
      if (prize.gain[resource] > 0 && guard.price[resource] + guard.hurt[resource] > 0)
        return false;
    }
    return tiles_.role(item) == Role::item && prize.free() && !prize.required;
  }

  bool fill_vault(Tile gate) {
    const auto is_prize = [&](Tile item) { return is_worth_guarding(item, gate); };
    // Four of a vault is a pattern, not a secret.
    const int most = std::min(2, static_cast<int>(std::ranges::count_if(bag_, is_prize)));
    if (most == 0 || !can_be_funded(canvas_, palette_, gate, 1)) return false;
    const std::vector<Cell> vaults = build_vault(canvas_, palette_, gate, most, dice_.random());
    for (const Cell vault : vaults) {
      // The rarest thing is the best prize.
      const auto prize = std::ranges::min_element(
          bag_, {}, [&](Tile item) { return std::pair(!is_prize(item), palette_.contents(item)); });
      spots_.put(vault, *prize);
      bag_.erase(prize);
    }
    if (!vaults.empty()) spots_.refresh();
    return !vaults.empty();
  }

  Canvas& canvas_;
  const TileSet& tiles_;
  const Palette& palette_;
  Dice& dice_;
  Spots spots_;
  std::vector<Tile> bag_;
};

}  // namespace

std::vector<Tile> draw_contents(Canvas& canvas, const Palette& palette, Dice& dice) {
  const bool on_route_too = dice.table("placement").weight("route") > 0;
  std::vector<Tile> contents;
  for (int left = Spots(canvas, dice.random()).count(on_route_too); left > 0; --left) {
    if (const std::optional<Tile> tile = palette.draw_contents(dice.random())) {
      contents.push_back(*tile);
    }
  }
  return contents;
}

void furnish(Canvas& canvas, const Palette& palette, Dice& dice, std::vector<Tile> contents,
             std::optional<Placement> style) {
  Furnisher(canvas, palette, dice, std::move(contents)).run(style);
}

void add_locked_vaults(Canvas& canvas, const Palette& palette, Dice& dice, Tile lock, int wanted) {
  Furnisher(canvas, palette, dice, {}).add_locked_vaults(lock, wanted);
}

}  // namespace roomsmith
