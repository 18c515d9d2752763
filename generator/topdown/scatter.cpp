#include "generator/topdown/scatter.h"

#include <algorithm>

#include "core/grid/cheapest_path.h"
#include "generator/topdown/shapes.h"

namespace roomsmith::topdown {
namespace {

// The costs are symmetric, so that the paths of a mirrored room coincide and leave space for
// obstacles.
Grid<int> random_costs(const RoomCanvas& canvas, PathWindingStyle winding, Random& random) {
  Grid<int> costs(canvas.size(), impassable);
  const int hills =
      canvas.frame().inside.area() / std::array{400, 36, 14}[static_cast<int>(winding)];
  for (const Cell cell : canvas.room().cells()) {
    if (canvas.is_free(cell)) costs[cell] = 2;
  }
  const auto raise = [&](Cell cell, int by) {
    for (const Cell image : canvas.orbit(cell)) {
      if (costs.at_or(image, impassable) != impassable) costs[image] += by;
    }
  };
  for (const Cell cell : canvas.frame().inside) {
    if (canvas.orbit(cell).leader() == cell) raise(cell, random.below(2));
  }
  for (int hill = 0; hill < hills; ++hill) {
    const Cell top = canvas.size().cell(random.below(canvas.size().area()));
    const int height = random.between(4, 16);
    for (const Cell cell : CellRect{top, 1, 1}.inset(-1)) raise(cell, height);
  }
  return costs;
}

void lay_paths(RoomCanvas& canvas, TableSampler& sampler) {
  const auto winding = from_name<PathWindingStyle>(winding_names, sampler.draw("winding"));
  Grid<int> costs = random_costs(canvas, winding, sampler.random());
  std::vector<Cell> anchors = canvas.frame().anchors;
  sampler.random().shuffle(anchors);
  for (size_t i = 1; i < anchors.size(); ++i) {
    const Cell goal = anchors[i];
    const std::vector<Cell> path = cheapest_path(
        costs, {anchors[i - 1]}, [&](Cell cell) { return cell == goal; },
        [&](Cell cell) { return manhattan(cell, goal); });
    for (const Cell cell : path) {
      canvas.keep_clear(cell);
      canvas.route.push_back(cell);
      for (const Cell image : canvas.orbit(cell)) {
        if (costs[image] != impassable) costs[image] = 1;
      }
    }
  }
}

void fill_with_noise(RoomCanvas& canvas, const TileWeights& tile_weights, Random& random) {
  const auto is_ground = [&](Tile tile) {
    return tile == canvas.floor() || tile_weights.is_area_terrain(tile);
  };
  for (const Cell cell : canvas.frame().inside) {
    if (!canvas.is_paintable(cell) || canvas.orbit(cell).leader() != cell) continue;
    canvas.paint(cell, tile_weights.draw_terrain(random, is_ground).value_or(canvas.floor()));
  }
}

class ShapeLayer {
 public:
  ShapeLayer(RoomCanvas& canvas, Random& random) : canvas_(canvas), random_(random) {}

  // Tries a few positions, and paints the shape at the first one where it touches no other shape.
  // Returns the number of tiles painted. In a `crowded` room it paints wherever there is floor.
  int place(const std::vector<Cell>& shape, Tile material, bool crowded) {
    constexpr int places_tried = 10;
    for (int tried = 0; tried < places_tried; ++tried) {
      const Cell origin = draw_origin();
      if (!crowded && !stands_clear(shape, origin)) continue;
      const int before = canvas_.count(material);
      for (const Cell offset : shape) {
        if (canvas_.is_vacant(origin + offset)) canvas_.paint(origin + offset, material);
      }
      return canvas_.count(material) - before;
    }
    return 0;
  }

 private:
  // The center lines are favored, because centerpieces make a mirrored room look designed.
  Cell draw_origin() {
    const CellRect inside = canvas_.frame().inside;
    const auto draw = [&](int length) {
      return random_.one_in(5) ? length / 2 : random_.below(length);
    };
    const int x = draw(inside.width);
    return inside.corner + Cell{x, draw(inside.height)};
  }

  bool stands_clear(const std::vector<Cell>& shape, Cell origin) const {
    const auto in_shape = [&](Cell cell) { return std::ranges::count(shape, cell - origin) > 0; };
    for (const Cell offset : shape) {
      const Cell cell = origin + offset;
      if (!canvas_.is_paintable(cell)) return false;
      for (const Cell near : CellRect{cell, 1, 1}.inset(-1)) {
        const bool is_frame = canvas_.is_pinned(near) && !canvas_.is_in_piece(near);
        if (!is_frame && canvas_[near] != canvas_.floor()) return false;
      }
    }
    // A shape may overlap its mirror image or share an edge with it, but not touch it only
    // diagonally.
    for (const Cell offset : shape) {
      for (const Cell image : canvas_.orbit(origin + offset)) {
        if (in_shape(image)) continue;
        const auto touches = [&](Cell step) { return in_shape(image + step); };
        if (std::ranges::any_of(ring_of_eight, touches) && std::ranges::none_of(compass, touches)) {
          return false;
        }
      }
    }
    return true;
  }

  RoomCanvas& canvas_;
  Random& random_;
};

void fill_with_shapes(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  Random& random = sampler.random();
  const auto is_area_terrain = [&](Tile tile) { return tile_weights.is_area_terrain(tile); };
  const int permille = tile_weights.obstacle_permille();
  const int area = static_cast<int>(canvas.unpinned_cells().size());
  const Size space{canvas.frame().inside.width, canvas.frame().inside.height};
  // Shapes that do not touch can cover about this share of a room. To cover more, they must touch.
  constexpr int spaced_permille = 400;
  const int patience = 12 + area / 12;

  ShapeLayer layer(canvas, random);
  std::array<std::optional<Tile>, 2> materials;
  // The obstacles of set pieces count toward the share.
  int left = area * permille / 1000;
  for (const Cell cell : canvas.frame().inside)
    left -= canvas.is_in_piece(cell) && !canvas.is_free(cell) ? 1 : 0;
  for (int placed = 0, misses = 0; left > 1 && misses < 3 * patience;) {
    const bool crowded = misses >= patience;
    if (crowded && permille <= spaced_permille) return;
    // Using only two materials at a time makes a room, or a part of a large one, look consistent.
    if (placed % 8 == 0 && misses == 0) {
      for (std::optional<Tile>& material : materials) {
        material = tile_weights.draw_terrain(random, is_area_terrain);
      }
    }
    const std::optional<Tile> material = materials[placed % 3 == 1 ? 1 : 0];
    if (!material) return;
    const auto shape = from_name<ObstacleShape>(shape_names, sampler.draw("shape"));
    const int painted = layer.place(draw_shape(shape, space, random), *material, crowded);
    left -= painted;
    ++(painted > 0 ? placed : misses);
  }
}

}  // namespace

void scatter(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  lay_paths(canvas, sampler);
  if (canvas.settings().scatter_noise) {
    fill_with_noise(canvas, tile_weights, sampler.random());
  } else {
    fill_with_shapes(canvas, tile_weights, sampler);
  }
}

}  // namespace roomsmith::topdown
