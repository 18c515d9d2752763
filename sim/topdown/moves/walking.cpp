#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {

Grid<int> walking_distances(const MoveGraph& graph, const Mask& open,
                            const std::vector<Cell>& sources) {
  Grid<int> steps(graph.size(), unreached);
  std::vector<CellIndex> queue;
  queue.reserve(graph.size().area());
  for (const Cell source : sources) {
    steps[source] = 0;
    queue.push_back(graph.size().index(source));
  }
  for (size_t head = 0; head < queue.size(); ++head) {
    const CellIndex from = queue[head];
    for (const CellIndex to : graph.targets(from)) {
      if (to == nowhere || open.at_index(to) == 0 || steps.at_index(to) != unreached) continue;
      steps.at_index(to) = steps.at_index(from) + 1;
      queue.push_back(to);
    }
  }
  return steps;
}

std::vector<std::vector<Cell>> two_way_regions(const MoveGraph& graph, const Mask& open) {
  const Size size = graph.size();
  Mask left = open;
  std::vector<std::vector<Cell>> regions;
  for (const Cell first : size.box()) {
    if (left[first] == 0) continue;
    left[first] = 0;
    std::vector<Cell>& region = regions.emplace_back(1, first);
    for (size_t head = 0; head < region.size(); ++head) {
      const CellIndex from = size.index(region[head]);
      for (const CellIndex to : graph.targets(from)) {
        if (to == nowhere || left.at_index(to) == 0 || !graph.leads_to(to, from)) continue;
        left.at_index(to) = 0;
        region.push_back(size.cell(to));
      }
    }
  }
  return regions;
}

std::optional<Cell> two_way_target(const Room& room, Cell from, Move move) {
  const CellIndex target = move_target(room, from, move);
  if (target == nowhere) return std::nullopt;
  const Cell to = room.size().cell(target);
  if (move_target(room, to, opposite(move)) != room.size().index(from)) return std::nullopt;
  return to;
}

}  // namespace roomsmith::topdown
