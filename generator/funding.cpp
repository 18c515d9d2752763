#include "generator/funding.h"

#include <algorithm>

#include "core/grid_search.h"
#include "generator/constraints.h"

namespace roomsmith {
namespace {

std::optional<Tile> supplier_of(const Canvas& canvas, const Palette& palette, size_t resource) {
  const auto is_counted = [&](Tile tile) {
    return std::ranges::any_of(canvas.settings().constraints.counts, [&](const CountRange& range) {
      return range.tile == tile && range.least > 0;
    });
  };
  std::optional<Tile> best;
  for (int index = 0; index < canvas.tiles().count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    const Behavior& behavior = canvas.tiles().behavior(tile);
    if (!behavior.free() || behavior.gain[resource] == 0 || spare_count(canvas, tile) <= 0)
      continue;
    if (palette.contents(tile) == 0 && !is_counted(tile)) continue;
    if (!best || palette.contents(tile) > palette.contents(*best)) best = tile;
  }
  return best;
}

// What the player could hold, having taken all in free reach and paid for what is settled so far.
class Takings {
 public:
  Takings(Canvas& canvas, const Palette& palette, Spots& spots, const Grid<int>& steps)
      : canvas_(canvas), palette_(palette), spots_(spots) {
    for (const Resource& resource : canvas.tiles().resources()) {
      amounts_.push_back(resource.start - (resource.vital ? 1 : 0));
    }
    for (const Cell cell : canvas.room().cells()) {
      if (steps[cell] != unreached) earn(canvas[cell]);
    }
  }

  // Adds to the room what the price takes. Returns the resource that it cannot get enough of.
  std::optional<size_t> provide_for(const std::vector<int>& price) {
    for (size_t resource = 0; resource < amounts_.size(); ++resource) {
      while (amounts_[resource] < price[resource]) {
        const std::optional<Tile> supplier = supplier_of(canvas_, palette_, resource);
        if (!supplier) return resource;
        const std::optional<Cell> cell = spots_.find(Placement::alcove, *supplier, 1);
        if (!cell) return resource;
        spots_.put(*cell, *supplier);
        earn(*supplier);
      }
    }
    return std::nullopt;
  }

  void pay(const std::vector<int>& price) {
    for (size_t resource = 0; resource < amounts_.size(); ++resource) {
      amounts_[resource] -= price[resource];
    }
  }

 private:
  void earn(Tile tile) {
    for (size_t resource = 0; resource < amounts_.size(); ++resource) {
      amounts_[resource] += canvas_.tiles().behavior(tile).gain[resource];
    }
  }

  Canvas& canvas_;
  const Palette& palette_;
  Spots& spots_;
  std::vector<int> amounts_;
};

}  // namespace

bool can_be_funded(const Canvas& canvas, const Palette& palette, Tile priced, int times) {
  const std::vector<Resource>& resources = canvas.tiles().resources();
  for (size_t resource = 0; resource < resources.size(); ++resource) {
    const int price = canvas.tiles().behavior(priced).price[resource] * times;
    if (price > resources[resource].start && !supplier_of(canvas, palette, resource)) return false;
  }
  return true;
}

void fund_prices(Canvas& canvas, const Palette& palette, Spots& spots) {
  constexpr int gate_cost = 1000;
  const Room& room = canvas.room();
  const Grid<int> steps = walking_distances(canvas.walk(), canvas.frame().anchors);
  Grid<int> costs(canvas.size(), impassable);
  std::vector<Cell> guarded;
  for (const Cell cell : room.cells()) {
    if (room.behavior(cell).walkable) costs[cell] = canvas.is_free(cell) ? 1 : gate_cost;
    if (room.role(cell) == Role::item && steps[cell] == unreached) guarded.push_back(cell);
  }
  if (guarded.empty()) return;

  Takings purse(canvas, palette, spots, steps);
  for (const Cell item : guarded) {
    const std::vector<Cell> way = cheapest_path(
        costs, {item}, [&](Cell cell) { return steps[cell] != unreached; }, [](Cell) { return 0; });
    std::vector<int> price(canvas.tiles().resources().size());
    for (const Cell cell : way) {
      if (costs[cell] != gate_cost) continue;
      for (size_t i = 0; i < price.size(); ++i) price[i] += room.behavior(cell).price[i];
    }
    const std::optional<size_t> lacking = way.empty() ? std::nullopt : purse.provide_for(price);
    if (lacking) canvas.unpaid.push_back({canvas[item], *lacking});
    if (!way.empty() && !lacking) {
      purse.pay(price);
      for (const Cell cell : way) {
        if (room.behavior(cell).used_up) costs[cell] = 1;
      }
    } else if (!canvas.is_pinned(item)) {
      canvas.put(item, canvas.floor());
    }
  }
}

}  // namespace roomsmith
