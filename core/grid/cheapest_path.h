#pragma once

#include <algorithm>
#include <climits>
#include <queue>
#include <vector>

#include "core/grid/grid_search.h"

namespace roomsmith {

constexpr int impassable = -1;

// Finds the cheapest path from a source to a goal by A*. The path includes both ends, and is empty
// if there is none. `cost` is the price of entering a cell: at least 1, or `impassable`. `estimate`
// must never overestimate the remaining cost. `for_each_next(cell, visit)` visits the cells that
// can follow `cell` on a path.
template <class IsGoal, class Estimate, class ForEachNext>
std::vector<Cell> cheapest_path(const Grid<int>& cost, const std::vector<Cell>& sources,
                                IsGoal is_goal, Estimate estimate, ForEachNext for_each_next) {
  const Size size = cost.size();
  Grid<int> spent(size, INT_MAX);
  Grid<int> came_from(size, unreached);
  // The index breaks ties, so the path does not depend on the library's heap.
  using QueueEntry = std::pair<int, int>;
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> frontier;
  for (const Cell source : sources) {
    spent[source] = 0;
    frontier.emplace(estimate(source), size.index(source));
  }
  while (!frontier.empty()) {
    const auto [bound, index] = frontier.top();
    frontier.pop();
    const Cell from = size.cell(index);
    if (bound > spent[from] + estimate(from)) continue;
    if (is_goal(from)) {
      std::vector<Cell> path{from};
      while (came_from[path.back()] != unreached) path.push_back(size.cell(came_from[path.back()]));
      std::reverse(path.begin(), path.end());
      return path;
    }
    for_each_next(from, [&](Cell to) {
      const int price = cost.at_or(to, impassable);
      if (price == impassable || spent[from] + price >= spent[to]) return;
      spent[to] = spent[from] + price;
      came_from[to] = size.index(from);
      frontier.emplace(spent[to] + estimate(to), size.index(to));
    });
  }
  return {};
}

// The same search, with steps between cells that share a side, as when digging a corridor.
template <class IsGoal, class Estimate>
std::vector<Cell> cheapest_path(const Grid<int>& cost, const std::vector<Cell>& sources,
                                IsGoal is_goal, Estimate estimate) {
  return cheapest_path(cost, sources, is_goal, estimate, [](Cell from, auto visit) {
    for (const Cell step : compass) visit(from + step);
  });
}

}  // namespace roomsmith
