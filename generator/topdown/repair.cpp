#include "generator/topdown/repair.h"

#include <algorithm>

#include "core/grid/cheapest_path.h"
#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {
namespace {

using Region = std::vector<Cell>;

// Returns the barrier tile that surrounds a region, so that the filled region blends in.
std::optional<Tile> filler_for(const RoomCanvas& canvas, const TileWeights& tile_weights,
                               const Region& region, Random& random) {
  for (const Cell cell : region) {
    for (const Cell step : compass) {
      const Cell next = cell + step;
      if (!canvas.is_pinned(next) && canvas.is_barrier(next)) return canvas[next];
    }
  }
  return tile_weights.draw_barrier(random);
}

void fill_pockets(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  const size_t largest_pocket =
      canvas.settings().scatter_noise ? 1 : 3 + canvas.size().area() / 400;
  const auto is_paintable = [&](Cell cell) { return canvas.is_paintable(cell); };
  for (const Region& region : two_way_regions(MoveGraph(canvas.room()), canvas.walk())) {
    if (region.size() > largest_pocket || !std::ranges::all_of(region, is_paintable)) continue;
    if (!canvas.is_free(region.front())) continue;
    if (const std::optional<Tile> filler = filler_for(canvas, tile_weights, region, random)) {
      for (const Cell cell : region) canvas.paint(cell, *filler);
    }
  }
}

class RegionJoiner {
 public:
  explicit RegionJoiner(RoomCanvas& canvas)
      : canvas_(canvas), joined_(canvas.size()), costs_(canvas.size(), impassable) {
    for (const Cell cell : canvas.room().cells()) {
      if (!canvas.is_pinned(cell)) costs_[cell] = cut_cost;
      if (canvas.is_free(cell)) costs_[cell] = 1;
    }
    absorb(canvas.frame().anchors.front());
  }

  bool is_joined(Cell cell) const { return joined_[cell] != 0; }

  bool join(const Region& region) {
    const std::vector<Cell> path = cheapest_path(
        costs_, region, [&](Cell cell) { return is_joined(cell); }, [](Cell) { return 0; });
    for (const Cell cell : path) {
      if (canvas_.is_free(cell) || canvas_.is_pinned(cell)) continue;
      canvas_.paint(cell, canvas_.floor());
      for (const Cell image : canvas_.orbit(cell)) {
        if (canvas_.is_free(image)) costs_[image] = 1;
      }
    }
    for (const Cell cell : path) absorb(cell);
    return !path.empty();
  }

  void allow_pinned_gates() {
    for (const Cell cell : canvas_.room().cells()) {
      if (costs_[cell] == impassable && canvas_.room().behavior(cell).walkable) {
        costs_[cell] = 4 * cut_cost;
      }
    }
  }

 private:
  static constexpr int cut_cost = 8;

  void absorb(Cell first) {
    if (!canvas_.is_free(first) || is_joined(first)) return;
    std::vector<Cell> waiting{first};
    joined_[first] = 1;
    while (!waiting.empty()) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Move move : all_moves) {
        const std::optional<Cell> next = two_way_target(canvas_.room(), cell, move);
        if (!next || !canvas_.is_free(*next) || is_joined(*next)) continue;
        joined_[*next] = 1;
        waiting.push_back(*next);
      }
    }
  }

  RoomCanvas& canvas_;
  Mask joined_;
  Grid<int> costs_;
};

void join_regions(RoomCanvas& canvas) {
  const std::vector<Region> regions = two_way_regions(MoveGraph(canvas.room()), canvas.walk());
  if (regions.size() == 1) return;
  RegionJoiner joiner(canvas);
  std::vector<const Region*> shut_in;
  for (const Region& region : regions) {
    if (!joiner.is_joined(region.front()) && !joiner.join(region)) shut_in.push_back(&region);
  }
  joiner.allow_pinned_gates();
  for (const Region* region : shut_in) {
    if (!joiner.is_joined(region->front())) joiner.join(*region);
  }
}

}  // namespace

void bury_the_unreachable(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  const Room& room = canvas.room();
  const Mask open = room.where([&](Cell cell) { return room.behavior(cell).walkable; });
  const Grid<int> steps = walking_distances(MoveGraph(room), open, canvas.frame().anchors);
  const Mask lost = room.where(
      [&](Cell cell) { return open[cell] && steps[cell] == unreached && !canvas.is_pinned(cell); });
  for (const Region& region : connected_groups(lost)) {
    if (!room.behavior(region.front()).walkable) continue;
    const Tile filler =
        filler_for(canvas, tile_weights, region, random).value_or(canvas.settings().basics.wall);
    for (const Cell cell : region) {
      for (const Cell image : canvas.orbit(cell)) {
        if (lost[image]) canvas.put(image, filler);
      }
    }
  }
}

void tidy(RoomCanvas& canvas, Random& random) {
  const CellRect inside = canvas.frame().inside;
  for (const Cell corner : CellRect{inside.corner, inside.width - 1, inside.height - 1}) {
    const std::array<Cell, 4> square{corner, corner + Cell{1, 1}, corner + Cell{1, 0},
                                     corner + Cell{0, 1}};
    const auto free = [&](size_t i) { return canvas.is_free(square[i]); };
    if (free(0) != free(1) || free(2) != free(3) || free(0) == free(2)) continue;
    const size_t blocked = free(0) ? 2 : 0;
    canvas.paint(square[blocked + random.below(2)], canvas.floor());
  }
}

void repair(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  fill_pockets(canvas, tile_weights, random);
  join_regions(canvas);
  bury_the_unreachable(canvas, tile_weights, random);
}

}  // namespace roomsmith::topdown
