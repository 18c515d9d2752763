#include "generator/topdown/floors/landscape.h"

#include <algorithm>

#include "core/grid/updated_distances.h"
#include "generator/corridor_settings.h"
#include "generator/topdown/floors/chamber_shapes.h"

namespace roomsmith::topdown {
namespace {

constexpr Size smallest_lake{9, 6};
constexpr Size largest_lake{22, 12};
constexpr int least_lake_area = 20;
constexpr int least_pool_area = 2;
constexpr int longest_bridge = 12;

// How many tiles the terrain table asks for among this many.
template <class Test>
int share_of_terrain(const RoomCanvas& canvas, const TileWeights& tile_weights, int tiles,
                     Test test) {
  Weight weight = 0;
  for (int tile = 0; tile < canvas.tiles().count(); ++tile)
    weight += test(static_cast<Tile>(tile)) ? tile_weights.terrain(static_cast<Tile>(tile)) : 0;
  return static_cast<int>(weight * tiles / std::max<Weight>(1, tile_weights.terrain_total()));
}

std::vector<Cell> vacant_cells(const RoomCanvas& canvas) {
  std::vector<Cell> cells = canvas.unpinned_cells();
  std::erase_if(cells, [&](Cell cell) { return !canvas.is_vacant(cell); });
  return cells;
}

std::vector<Cell> draw_lake(Random& random) {
  const int width = random.between(smallest_lake.width, largest_lake.width);
  return draw_blob({width, random.between(smallest_lake.height, largest_lake.height)}, random);
}

std::vector<Cell> draw_pool(Random& random) {
  if (random.one_in(2)) return {{0, 0}, {1, 0}};
  return {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
}

class LakeLayer {
 public:
  LakeLayer(RoomCanvas& canvas, const Mask& shunned, Cell dry_land)
      : canvas_(canvas), shunned_(shunned), dry_land_(dry_land) {}

  // Returns false, and leaves the canvas as it was, if the lake does not fit.
  bool lay(const std::vector<Cell>& cells, Tile lake) {
    const auto is_floor = [&](Cell cell) { return canvas_.is_free(cell); };
    if (!std::ranges::all_of(cells, [&](Cell cell) { return can_flood(cell); }) ||
        2 * std::ranges::count_if(cells, is_floor) < std::ssize(cells))
      return false;
    const int cut_off = count_cut_off();
    std::vector<TileAt> covered;
    for (const Cell cell : cells) {
      for (const Cell image : canvas_.orbit(cell)) covered.push_back({image, canvas_[image]});
      canvas_.paint(cell, lake);
    }
    if (count_cut_off() > cut_off) build_bridge(cells, lake);
    if (count_cut_off() <= cut_off) return true;
    for (; !covered.empty(); covered.pop_back())
      canvas_.put(covered.back().cell, covered.back().tile);
    return false;
  }

 private:
  bool can_flood(Cell cell) const {
    for (const Cell near : CellRect{cell, 1, 1}.inset(-1)) {
      if (shunned_.at_or(near, 0) != 0 || canvas_.room().role(near) == TileRole::pit) return false;
    }
    return canvas_.is_paintable(cell) && std::ranges::count(canvas_.orbit(cell), dry_land_) == 0;
  }

  int count_cut_off() {
    from_dry_land_.update(canvas_.walk(), {dry_land_});
    return from_dry_land_.cut_off();
  }

  // Builds the shortest straight bridge from floor that is reached to floor that is not.
  void build_bridge(const std::vector<Cell>& cells, Tile lake) {
    std::vector<Cell> best;
    for (const Cell first : cells) {
      for (const Cell step : compass) {
        if (from_dry_land_.steps().at_or(first - step, unreached) == unreached) continue;
        const Cell across{step.y, step.x};
        std::vector<Cell> bridge;
        Cell cell = first;
        for (; canvas_.is_paintable(cell) && canvas_[cell] == lake &&
               canvas_.is_barrier(cell + across) && canvas_.is_barrier(cell - across);
             cell = cell + step)
          bridge.push_back(cell);
        const bool arrives = canvas_.is_free(cell) && from_dry_land_[cell] == unreached;
        if (arrives && bridge.size() > 1 && std::ssize(bridge) <= longest_bridge &&
            (best.empty() || bridge.size() < best.size()))
          best = std::move(bridge);
      }
    }
    for (const Cell cell : best)
      canvas_.paint(cell, canvas_.settings().corridors->bridge.value_or(canvas_.floor()));
  }

  RoomCanvas& canvas_;
  const Mask& shunned_;
  Cell dry_land_;
  UpdatedDistances from_dry_land_;
};

void add_shore(RoomCanvas& canvas, const std::vector<Cell>& lake, Tile shore, Random& random) {
  for (const Cell cell : lake) {
    for (const Cell step : ring_of_eight) {
      const Cell near = cell + step;
      if (canvas.is_pinned(near) || (canvas[near] != canvas.floor() && canvas[near] != shore))
        continue;
      canvas.paint(near, shore);
      if (canvas.is_vacant(near + step) && canvas[near + step] == canvas.floor() &&
          random.one_in(4))
        canvas.paint(near + step, shore);
    }
  }
}

// Spreads from cell to cell, with less and less chance. Returns how many cells it covered.
int spread_patch(RoomCanvas& canvas, Cell first, Tile cover, Random& random) {
  const int before = canvas.count(cover);
  const int fading = random.between(7, 14);
  std::vector<std::pair<Cell, int>> queue{{first, 100}};
  for (size_t head = 0; head < queue.size(); ++head) {
    const auto [cell, chance] = queue[head];
    if (canvas.is_pinned(cell) || canvas[cell] != canvas.floor() || !random.percent(chance))
      continue;
    canvas.paint(cell, cover);
    for (const Cell step : compass) queue.emplace_back(cell + step, chance - fading);
  }
  return canvas.count(cover) - before;
}

}  // namespace

void add_lakes(RoomCanvas& canvas, const TileWeights& tile_weights, const Mask& shunned,
               Random& random) {
  constexpr int places_tried = 12;
  const auto is_pit = [&](Tile tile) { return canvas.tiles().role(tile) == TileRole::pit; };
  const CellRect inside = canvas.frame().inside;
  const std::vector<Cell> floor = vacant_cells(canvas);
  if (floor.empty()) return;
  const bool has_only_pools =
      inside.width < 2 * smallest_lake.width || inside.height < 2 * smallest_lake.height;
  const int least_area = has_only_pools ? least_pool_area : least_lake_area;
  LakeLayer layer(canvas, shunned, random.pick(floor));
  int left = share_of_terrain(canvas, tile_weights, static_cast<int>(floor.size()), is_pit);
  for (int tries = 8 + inside.area() / 100; left >= least_area && tries > 0; --tries) {
    const std::optional<Tile> lake = tile_weights.draw_terrain(random, is_pit);
    const std::vector<Cell> blob = has_only_pools ? draw_pool(random) : draw_lake(random);
    if (!lake || std::ssize(blob) < least_area || std::ssize(blob) > 2 * int64_t{left}) continue;
    for (int place = 0; place < places_tried; ++place) {
      const Cell shift = random.pick(floor) - blob[blob.size() / 2];
      std::vector<Cell> cells = blob;
      for (Cell& cell : cells) cell = cell + shift;
      const int before = canvas.count(*lake);
      if (!layer.lay(cells, *lake)) continue;
      left -= canvas.count(*lake) - before;
      const std::map<Tile, Tile>& shores = canvas.settings().corridors->shores;
      if (shores.contains(*lake)) add_shore(canvas, cells, shores.at(*lake), random);
      break;
    }
  }
}

void add_ground_cover(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  const auto is_cover = [&](Tile tile) {
    return tile != canvas.floor() && canvas.tiles().is_bare_floor(tile);
  };
  const std::vector<Cell> floor = vacant_cells(canvas);
  int left = share_of_terrain(canvas, tile_weights, static_cast<int>(floor.size()), is_cover);
  for (int tries = left; left > 0 && tries > 0; --tries) {
    const std::optional<Tile> cover = tile_weights.draw_terrain(random, is_cover);
    if (cover) left -= spread_patch(canvas, random.pick(floor), *cover, random);
  }
}

}  // namespace roomsmith::topdown
