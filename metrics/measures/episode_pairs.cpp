#include "metrics/measures/episode_pairs.h"

#include <bit>

#include "core/grid/cell_set.h"

namespace roomsmith {
namespace {

// Each episode is compared with at most this many earlier ones, so that the work is not quadratic.
constexpr int most_partners = 6;

// Flood-fills the obstacle at `from`, diagonals included, and clears it from `blocked`. Returns
// false if it touches the room's edge, and so is not an island.
bool clear_island(Mask& blocked, Cell from, int& tiles, std::vector<Cell>& stack) {
  bool is_island = true;
  blocked[from] = 0;
  for (stack.assign(1, from); !stack.empty(); ++tiles) {
    const Cell cell = stack.back();
    stack.pop_back();
    for (const Cell step : ring_of_eight) {
      is_island = is_island && blocked.contains(cell + step);
      if (blocked.at_or(cell + step, 0) == 0) continue;
      blocked[cell + step] = 0;
      stack.push_back(cell + step);
    }
  }
  return is_island;
}

// Tells routes apart by which side of each island (a free-standing obstacle) they pass. A ray runs
// north from each island, and has its own random mark. The XOR of the marks that a closed loop
// crosses identifies the islands that it encloses. Each route is closed into a loop along one fixed
// spanning tree, so all routes in a room with no island are alike, whichever door they take.
class RouteClassifier {
 public:
  RouteClassifier(const Room& room, Cell root) : eastward_(room.size()), from_root_(room.size()) {
    std::vector<Cell> queue;
    queue.reserve(room.size().area());
    Mask blocked = room.where([&](Cell cell) { return !room.behavior(cell).free(); });
    for (const Cell cell : room.cells()) {
      int tiles = 0;
      // Passing a single pillar on the left or on the right counts as the same route.
      if (!blocked[cell] || !clear_island(blocked, cell, tiles, queue) || tiles < 2) continue;
      for (int y = 0; y < cell.y; ++y) eastward_[{cell.x, y}] ^= derive(1, room.size().index(cell));
    }
    Mask open = room.where([&](Cell cell) {
      return room.behavior(cell).walkable || room.role(cell) == TileRole::door;
    });
    queue.assign(1, root);
    open[root] = 0;
    for (size_t head = 0; head < queue.size(); ++head) {
      for (const Cell step : compass) {
        const Cell next = queue[head] + step;
        if (open.at_or(next, 0) == 0) continue;
        open[next] = 0;
        from_root_[next] = from_root_[queue[head]] ^ crossed(queue[head], next);
        queue.push_back(next);
      }
    }
  }

  uint64_t of(const std::vector<Cell>& route) const {
    uint64_t marks = from_root_[route.back()];
    for (size_t i = 1; i < route.size(); ++i) marks ^= crossed(route[i - 1], route[i]);
    return marks;
  }

 private:
  uint64_t crossed(Cell from, Cell to) const {
    return std::abs(from.x - to.x) == 1 ? eastward_[{std::min(from.x, to.x), to.y}] : 0;
  }

  Grid<uint64_t> eastward_;  // the marks on the edge between a cell and its east neighbor
  Grid<uint64_t> from_root_;
};

double distance_between(const CellSet& ours, const CellSet& theirs) {
  int both = 0;
  int either = 0;
  for (int word = 0; word < ours.words(); ++word) {
    both += std::popcount(ours.word(word) & theirs.word(word));
    either += std::popcount(ours.word(word) | theirs.word(word));
  }
  return 1 - ratio(both, either);
}

}  // namespace

std::vector<EpisodePairSums> compare_episodes(const std::vector<EpisodeRecorder>& episodes,
                                              const Room& room) {
  if (episodes.empty()) return {};
  const RouteClassifier marks(room, episodes[0].route()[0]);
  std::vector<CellSet> trodden(episodes.size());
  std::vector<uint64_t> ways(episodes.size());
  std::vector<EpisodePairSums> sums(episodes.size());
  for (size_t i = 0; i < episodes.size(); ++i) {
    trodden[i].reset(room.size());
    for (const Cell cell : episodes[i].route()) trodden[i].add(cell);
    ways[i] = marks.of(episodes[i].route());
    for (size_t j = i, partners = 0; j-- > 0 && partners < most_partners;) {
      if (episodes[j].entrance() != episodes[i].entrance()) continue;
      ++partners;
      const bool is_mixed = episodes[j].persona() != episodes[i].persona();
      const bool parted = ways[i] != ways[j] && episodes[i].finished() && episodes[j].finished();
      const EpisodePairSums pair{1, parted ? 1.0 : 0, is_mixed ? 1.0 : 0,
                                 is_mixed ? distance_between(trodden[i], trodden[j]) : 0};
      sums[i].add(pair, 1);
      sums[j].add(pair, 1);
    }
  }
  return sums;
}

}  // namespace roomsmith
