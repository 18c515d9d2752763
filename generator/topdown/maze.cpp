#include "generator/topdown/maze.h"

#include <algorithm>

#include "core/grid/grid_search.h"
#include "generator/topdown/table_entries.h"

namespace roomsmith::topdown {
namespace {

// The percentage of steps that go straight on where they can, by PathWindingStyle.
constexpr std::array straight_percent{70, 35, 0};
constexpr int branching_percent = 20;

class MazeCarver {
 public:
  MazeCarver(RoomCanvas& canvas, Random& random)
      : canvas_(canvas), random_(random), is_visited_(canvas.size()) {
    for (const Cell cell : canvas.frame().inside) {
      const Cell local = cell - canvas.frame().inside.corner;
      if (local.x % 2 == 0 && local.y % 2 == 0 && is_passable(cell)) junctions_.push_back(cell);
    }
    random.shuffle(junctions_);
  }

  // Pinned tiles can divide the junctions. Each part gets a walk of its own, and repair joins them.
  void carve(int straightness) {
    for (const Cell junction : junctions_) {
      if (is_visited_[junction] == 0) walk_from(junction, straightness);
    }
  }

  void open_loops(Tile wall, int most_walls) {
    for (const Cell junction : junctions_) {
      if (canvas_.count(wall) <= most_walls) return;
      std::vector<Cell> steps = steps_from(junction);
      std::erase_if(steps, [&](Cell step) { return canvas_.is_free(junction + step); });
      if (open_neighbors(canvas_.walk(), junction) == 1 && !steps.empty())
        canvas_.paint(junction + random_.pick(steps), canvas_.floor());
    }
  }

 private:
  bool is_passable(Cell cell) const {
    return canvas_.frame().inside.contains(cell) &&
           (!canvas_.is_pinned(cell) || canvas_.is_free(cell));
  }

  std::vector<Cell> steps_from(Cell junction) const {
    std::vector<Cell> steps;
    for (const Cell step : compass) {
      if (is_passable(junction + step) && is_passable(junction + step * 2)) steps.push_back(step);
    }
    return steps;
  }

  void visit(Cell junction) {
    canvas_.paint(junction, canvas_.floor());
    for (const Cell image : canvas_.orbit(junction)) is_visited_[image] |= canvas_.walk()[image];
  }

  void walk_from(Cell first, int straightness) {
    std::vector<Cell> path{first};
    Cell heading;
    for (visit(first); !path.empty();) {
      // A walk that never broke off would leave one long corridor with few forks.
      if (random_.percent(branching_percent))
        std::swap(path.back(), path[random_.below_wide(path.size())]);
      const Cell here = path.back();
      std::vector<Cell> steps = steps_from(here);
      std::erase_if(steps, [&](Cell step) { return is_visited_[here + step * 2] != 0; });
      if (steps.empty()) {
        path.pop_back();
        continue;
      }
      if (std::ranges::count(steps, heading) == 0 || !random_.percent(straightness))
        heading = random_.pick(steps);
      canvas_.paint(here + heading, canvas_.floor());
      visit(path.emplace_back(here + heading * 2));
    }
  }

  RoomCanvas& canvas_;
  Random& random_;
  Mask is_visited_;
  std::vector<Cell> junctions_;
};

}  // namespace

void carve_maze(RoomCanvas& canvas, const TileWeights& tile_weights, TableSampler& sampler) {
  const auto winding = from_name<PathWindingStyle>(winding_names, sampler.draw("winding"));
  const Tile wall =
      tile_weights.draw_barrier(sampler.random()).value_or(canvas.settings().basics.wall);
  const std::vector<Cell> cells = canvas.unpinned_cells();
  const int most_walls =
      canvas.count(wall) + static_cast<int>(cells.size()) * tile_weights.obstacle_permille() / 1000;
  for (const Cell cell : cells) canvas.paint(cell, wall);
  MazeCarver carver(canvas, sampler.random());
  carver.carve(straight_percent[static_cast<size_t>(winding)]);
  carver.open_loops(wall, most_walls);
}

}  // namespace roomsmith::topdown
