#include "generator/cellular_automaton.h"

#include <algorithm>
#include <climits>

#include "core/grid/grid_search.h"

namespace roomsmith {
namespace {

// Cells beyond the edge copy the nearest cell inside. If they counted as solid, every small room
// would become an empty oval.
Mask next_generation(const RoomCanvas& canvas, const Mask& solid, CaveRule rule) {
  const CellRect inside = canvas.frame().inside;
  const Cell last = inside.corner + Cell{inside.width - 1, inside.height - 1};
  Mask next = solid;
  for (const Cell cell : inside) {
    if (!canvas.is_paintable(cell)) continue;
    int neighbors = 0;
    for (const Cell step : ring_of_eight) {
      neighbors += solid[{std::clamp(cell.x + step.x, inside.corner.x, last.x),
                          std::clamp(cell.y + step.y, inside.corner.y, last.y)}];
    }
    next[cell] = ((solid[cell] ? rule.survives : rule.born) >> neighbors) & 1U;
  }
  return next;
}

Mask grow_masses(const RoomCanvas& canvas, int fill, CaveRule rule, int steps, Random& random) {
  Mask solid(canvas.size());
  for (const Cell cell : canvas.frame().inside) {
    const Cell leader = canvas.orbit(cell).leader();
    if (!canvas.is_paintable(cell)) {
      solid[cell] = canvas.is_free(cell) ? 0 : 1;
    } else if (leader == cell || !canvas.is_paintable(leader)) {
      solid[cell] = random.percent(fill) ? 1 : 0;
    } else {
      solid[cell] = solid[leader];
    }
  }
  for (int step = 0; step < steps; ++step) solid = next_generation(canvas, solid, rule);
  for (const Cell cell : canvas.frame().inside) {
    const Cell leader = canvas.orbit(cell).leader();
    if (!canvas.is_paintable(cell)) {
      solid[cell] = 0;
    } else if (canvas.is_paintable(leader)) {
      solid[cell] = solid[leader];
    }
  }
  return solid;
}

// In a small room the automaton often dies out or fills everything, so this takes the best of a few
// runs. It prefers the one that is nearest to the terrain table's share of obstacles and has the
// most separate masses.
Mask best_masses(const RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  const int fill = std::stoi(sampler.draw("cave_fill"));
  const CaveRule rule = parse_cave_rule(sampler.draw("cave_rule")).value_or(CaveRule{});
  const int steps = std::stoi(sampler.draw("cave_steps"));
  const int area = canvas.frame().inside.area();
  const int wanted =
      static_cast<int>(canvas.unpinned_cells().size()) * tile_weights.obstacle_permille() / 1000;
  Mask best;
  int least_miss = INT_MAX;
  for (int left = std::clamp(1000 / area, 1, 8); left > 0; --left) {
    Mask masses = grow_masses(canvas, fill, rule, steps, sampler.random());
    const int miss = std::abs(static_cast<int>(std::ranges::count(masses.values(), 1)) - wanted) -
                     static_cast<int>(connected_groups(masses).size()) * area / 50;
    if (miss >= least_miss) continue;
    least_miss = miss;
    best = std::move(masses);
  }
  return best;
}

}  // namespace

void grow_cave_terrain(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  // A larger patch of rocks or spikes looks like a mistake, so larger masses become wall or pit.
  constexpr size_t largest_patch = 8;
  const auto is_area_terrain = [&](Tile tile) { return tile_weights.is_area_terrain(tile); };
  const Tile wall = canvas.settings().basics.wall;
  for (const std::vector<Cell>& mass :
       connected_groups(best_masses(canvas, tile_weights, sampler))) {
    if (canvas[mass.front()] != canvas.floor()) continue;
    std::optional<Tile> material;
    if (mass.size() > largest_patch) material = tile_weights.draw_barrier(sampler.random());
    if (!material) material = tile_weights.draw_terrain(sampler.random(), is_area_terrain);
    if (!material && tile_weights.is_banned(wall)) return;
    for (const Cell cell : mass) canvas.paint(cell, material.value_or(wall));
  }
}

}  // namespace roomsmith
