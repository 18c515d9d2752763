#include "generator/repair.h"

#include <algorithm>

#include "core/grid_search.h"

namespace roomsmith {
namespace {

using Region = std::vector<Cell>;

// What surrounds a region, so that filling it leaves no mark.
std::optional<Tile> filler_for(const Canvas& canvas, const Palette& palette, const Region& region,
                               Random& random) {
  for (const Cell cell : region) {
    for (const Cell step : compass) {
      const Cell next = cell + step;
      if (!canvas.is_pinned(next) && canvas.is_barrier(next)) return canvas[next];
    }
  }
  return palette.draw_barrier(random);
}

void fill_pockets(Canvas& canvas, const Palette& palette, Random& random) {
  const size_t largest_pocket =
      canvas.settings().scatter_noise ? 1 : 3 + canvas.size().area() / 400;
  const auto is_paintable = [&](Cell cell) { return canvas.is_paintable(cell); };
  for (const Region& region : connected_groups(canvas.walk())) {
    if (region.size() > largest_pocket || !std::ranges::all_of(region, is_paintable)) continue;
    if (!canvas.is_free(region.front())) continue;
    if (const std::optional<Tile> filler = filler_for(canvas, palette, region, random)) {
      for (const Cell cell : region) canvas.paint(cell, *filler);
    }
  }
}

class Joiner {
 public:
  explicit Joiner(Canvas& canvas)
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
      for (const Cell step : compass) {
        if (!canvas_.is_free(cell + step) || is_joined(cell + step)) continue;
        joined_[cell + step] = 1;
        waiting.push_back(cell + step);
      }
    }
  }

  Canvas& canvas_;
  Mask joined_;
  Grid<int> costs_;
};

void join_regions(Canvas& canvas) {
  const std::vector<Region> regions = connected_groups(canvas.walk());
  if (regions.size() == 1) return;
  Joiner joiner(canvas);
  std::vector<const Region*> shut_in;
  for (const Region& region : regions) {
    if (!joiner.is_joined(region.front()) && !joiner.join(region)) shut_in.push_back(&region);
  }
  joiner.allow_pinned_gates();
  for (const Region* region : shut_in) {
    if (!joiner.is_joined(region->front())) joiner.join(*region);
  }
}

// Whatever no cut could reach, and rocks or spikes that lie buried in a wall.
void bury_the_unreachable(Canvas& canvas, const Palette& palette, Random& random) {
  const Room& room = canvas.room();
  const Mask open = room.where([&](Cell cell) { return room.behavior(cell).walkable; });
  const Grid<int> steps = walking_distances(open, canvas.frame().anchors);
  const Mask lost = room.where(
      [&](Cell cell) { return open[cell] && steps[cell] == unreached && !canvas.is_pinned(cell); });
  for (const Region& region : connected_groups(lost)) {
    if (!room.behavior(region.front()).walkable) continue;
    const Tile filler =
        filler_for(canvas, palette, region, random).value_or(canvas.settings().basics.wall);
    for (const Cell cell : region) {
      for (const Cell image : canvas.orbit(cell)) {
        if (lost[image]) canvas.put(image, filler);
      }
    }
  }
}

}  // namespace

void tidy(Canvas& canvas, Random& random) {
  const Box inside = canvas.frame().inside;
  for (const Cell corner : Box{inside.corner, inside.width - 1, inside.height - 1}) {
    const std::array<Cell, 4> square{corner, corner + Cell{1, 1}, corner + Cell{1, 0},
                                     corner + Cell{0, 1}};
    const auto free = [&](size_t i) { return canvas.is_free(square[i]); };
    if (free(0) != free(1) || free(2) != free(3) || free(0) == free(2)) continue;
    const size_t blocked = free(0) ? 2 : 0;
    canvas.paint(square[blocked + random.below(2)], canvas.floor());
  }
}

void repair(Canvas& canvas, const Palette& palette, Random& random) {
  fill_pockets(canvas, palette, random);
  join_regions(canvas);
  bury_the_unreachable(canvas, palette, random);
}

}  // namespace roomsmith
