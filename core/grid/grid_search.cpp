#include "core/grid/grid_search.h"

#include <algorithm>
#include <climits>

namespace roomsmith {

Grid<int> grid_distances(const Mask& open, const std::vector<Cell>& sources) {
  Grid<int> distances(open.size(), unreached);
  std::vector<Cell> queue;
  queue.reserve(open.size().area());
  queue = sources;
  for (const Cell source : sources) distances[source] = 0;
  for (size_t next = 0; next < queue.size(); ++next) {
    const Cell from = queue[next];
    for (const Cell step : compass) {
      const Cell to = from + step;
      if (!open.at_or(to, 0) || distances[to] != unreached) continue;
      distances[to] = distances[from] + 1;
      queue.push_back(to);
    }
  }
  return distances;
}

std::vector<std::vector<Cell>> connected_groups(const Mask& members) {
  Mask left = members;
  std::vector<std::vector<Cell>> groups;
  for (const Cell first : members.cells()) {
    if (!left[first]) continue;
    left[first] = 0;
    std::vector<Cell>& group = groups.emplace_back(1, first);
    for (size_t next = 0; next < group.size(); ++next) {
      for (const Cell step : compass) {
        const Cell to = group[next] + step;
        if (!left.at_or(to, 0)) continue;
        left[to] = 0;
        group.push_back(to);
      }
    }
  }
  return groups;
}

bool can_walk_around(const Mask& open, Cell cell) {
  return can_walk_around(cell, [&](Cell near) { return open.at_or(near, 0) != 0; });
}

CellRect box_around(const std::vector<Cell>& cells) {
  if (cells.empty()) return {};
  const auto [west, east] = std::ranges::minmax(cells, {}, &Cell::x);
  const auto [north, south] = std::ranges::minmax(cells, {}, &Cell::y);
  return {{west.x, north.y}, east.x - west.x + 1, south.y - north.y + 1};
}

int open_neighbors(const Mask& open, Cell cell) {
  int count = 0;
  for (const Cell step : compass) count += open.at_or(cell + step, 0) ? 1 : 0;
  return count;
}

}  // namespace roomsmith
