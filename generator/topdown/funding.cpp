#include "generator/topdown/funding.h"

#include <algorithm>

#include "core/grid/cheapest_path.h"
#include "generator/constraints/constraints.h"
#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {
namespace {

std::optional<Tile> supplier_of(const RoomCanvas& canvas, const TileWeights& tile_weights,
                                size_t resource) {
  const auto is_counted = [&](Tile tile) {
    return std::ranges::any_of(
        canvas.settings().constraints.counts,
        [&](const TileCountRange& range) { return range.tile == tile && range.least > 0; });
  };
  std::optional<Tile> best;
  for (int index = 0; index < canvas.tiles().count(); ++index) {
    const auto tile = static_cast<Tile>(index);
    const TileBehavior& behavior = canvas.tiles().behavior(tile);
    if (!behavior.free() || behavior.gain[resource] == 0 || spare_count(canvas, tile) <= 0)
      continue;
    if (tile_weights.contents(tile) == 0 && !is_counted(tile)) continue;
    if (!best || tile_weights.contents(tile) > tile_weights.contents(*best)) best = tile;
  }
  return best;
}

// The resources that the player could hold after taking every pickup that is free to reach and
// paying the prices handled so far.
class AvailableResources {
 public:
  AvailableResources(RoomCanvas& canvas, const TileWeights& tile_weights,
                     PlacementFinder& placement, const Grid<int>& steps)
      : canvas_(canvas), tile_weights_(tile_weights), placement_(placement) {
    for (const Resource& resource : canvas.tiles().resources()) {
      amounts_.push_back(resource.start - (resource.vital ? 1 : 0));
    }
    for (const Cell cell : canvas.room().cells()) {
      if (steps[cell] != unreached) earn(canvas[cell]);
    }
  }

  // Adds pickups to the room until the price can be paid. If it fails, it returns the resource that
  // is short.
  std::optional<size_t> provide_for(const std::vector<int>& price, Cell guarded) {
    for (size_t resource = 0; resource < amounts_.size(); ++resource) {
      while (amounts_[resource] < price[resource]) {
        const std::optional<Tile> supplier = supplier_of(canvas_, tile_weights_, resource);
        if (!supplier) return resource;
        const std::optional<Cell> cell = place_for(*supplier, guarded);
        if (!cell) return resource;
        placement_.put(*cell, *supplier);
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
  // On a whole floor the player should have to look for a key, so it gets the farthest of three
  // places from what its lock guards.
  std::optional<Cell> place_for(Tile supplier, Cell guarded) {
    std::optional<Cell> best;
    for (int left = canvas_.settings().corridors ? 3 : 1; left > 0; --left) {
      const std::optional<Cell> cell = placement_.find(ContentPlacementStyle::alcove, supplier, 1);
      if (cell && (!best || manhattan(*cell, guarded) > manhattan(*best, guarded))) best = cell;
    }
    return best;
  }

  void earn(Tile tile) {
    for (size_t resource = 0; resource < amounts_.size(); ++resource) {
      amounts_[resource] += canvas_.tiles().behavior(tile).gain[resource];
    }
  }

  RoomCanvas& canvas_;
  const TileWeights& tile_weights_;
  PlacementFinder& placement_;
  std::vector<int> amounts_;
};

}  // namespace

bool can_be_funded(const RoomCanvas& canvas, const TileWeights& tile_weights, Tile priced,
                   int times) {
  const std::vector<Resource>& resources = canvas.tiles().resources();
  for (size_t resource = 0; resource < resources.size(); ++resource) {
    const int price = canvas.tiles().behavior(priced).price[resource] * times;
    if (price > resources[resource].start && !supplier_of(canvas, tile_weights, resource))
      return false;
  }
  return true;
}

void fund_prices(RoomCanvas& canvas, const TileWeights& tile_weights, PlacementFinder& placement) {
  constexpr int gate_cost = 1000;
  const Room& room = canvas.room();
  const MoveGraph graph(room);
  const Grid<int> steps = walking_distances(graph, canvas.walk(), canvas.frame().anchors);
  Grid<int> costs(canvas.size(), impassable);
  std::vector<Cell> guarded;
  for (const Cell cell : room.cells()) {
    if (room.behavior(cell).walkable) costs[cell] = canvas.is_free(cell) ? 1 : gate_cost;
    if (room.role(cell) == TileRole::item && steps[cell] == unreached) guarded.push_back(cell);
  }
  if (guarded.empty()) return;

  AvailableResources inventory(canvas, tile_weights, placement, steps);
  // The way to an item is searched backward, from the item to the floor that is free to reach.
  const IncomingMoves incoming(graph);
  const Size size = room.size();
  const auto for_each_source = [&](Cell to, auto visit) {
    incoming.for_each_source(size.index(to), [&](CellIndex from) { visit(size.cell(from)); });
  };
  for (const Cell item : guarded) {
    const std::vector<Cell> way = cheapest_path(
        costs, {item}, [&](Cell cell) { return steps[cell] != unreached; }, [](Cell) { return 0; },
        for_each_source);
    std::vector<int> price(canvas.tiles().resources().size());
    for (const Cell cell : way) {
      if (costs[cell] != gate_cost) continue;
      for (size_t i = 0; i < price.size(); ++i) price[i] += room.behavior(cell).price[i];
    }
    const std::optional<size_t> lacking =
        way.empty() ? std::nullopt : inventory.provide_for(price, item);
    if (lacking) canvas.unpaid.push_back({canvas[item], *lacking});
    if (!way.empty() && !lacking) {
      inventory.pay(price);
      for (const Cell cell : way) {
        if (room.behavior(cell).used_up) costs[cell] = 1;
      }
    } else if (!canvas.is_pinned(item)) {
      canvas.put(item, canvas.floor());
    }
  }
}

}  // namespace roomsmith::topdown
