#include "metrics/pairs.h"

#include <bit>

#include "core/cell_set.h"
#include "core/doors.h"

namespace roomsmith {
namespace {

// So that the work does not grow with the square of the episodes.
constexpr int most_partners = 6;

// Fills in what hangs together with `from`, corners included. False if that touches the edge.
bool clear_island(Mask& blocked, Cell from, int& tiles) {
  bool is_island = true;
  blocked[from] = 0;
  for (std::vector<Cell> stack{from}; !stack.empty(); ++tiles) {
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

// A line runs north from each island, and each door tile has a mark too. The marks that a walk
// collects, joined by exclusive or, are equal for walks that can be bent into each other.
struct Marks {
  explicit Marks(const Room& room) : eastward(room.size()), exits(room.size()) {
    Mask blocked = room.where([&](Cell cell) { return !room.behavior(cell).free(); });
    for (const Cell cell : room.cells()) {
      int tiles = 0;
      // Either side of a lone pillar is the same way.
      if (!blocked[cell] || !clear_island(blocked, cell, tiles) || tiles < 2) continue;
      for (int y = 0; y < cell.y; ++y) eastward[{cell.x, y}] ^= derive(1, room.size().index(cell));
    }
    for (const Door& door : find_doors(room)) {
      for (const Cell cell : door.cells) exits[cell] = derive(2, room.size().index(door.cells[0]));
    }
  }

  uint64_t of(const std::vector<Cell>& route) const {
    uint64_t marks = exits[route.back()];
    for (size_t i = 1; i < route.size(); ++i) {
      if (std::abs(route[i].x - route[i - 1].x) == 1)
        marks ^= eastward[{std::min(route[i].x, route[i - 1].x), route[i].y}];
    }
    return marks;
  }

  Grid<uint64_t> eastward;  // on the edge between a cell and the next
  Grid<uint64_t> exits;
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

std::vector<PairSums> compare_episodes(const std::vector<Episode>& episodes, const Room& room) {
  const Marks marks(room);
  std::vector<CellSet> trodden(episodes.size());
  std::vector<uint64_t> ways(episodes.size());
  std::vector<PairSums> sums(episodes.size());
  for (size_t i = 0; i < episodes.size(); ++i) {
    trodden[i].reset(room.size());
    for (const Cell cell : episodes[i].route()) trodden[i].add(cell);
    ways[i] = marks.of(episodes[i].route());
    for (size_t j = i, partners = 0; j-- > 0 && partners < most_partners;) {
      if (episodes[j].entrance() != episodes[i].entrance()) continue;
      ++partners;
      const bool is_mixed = episodes[j].persona() != episodes[i].persona();
      const bool parted = ways[i] != ways[j] && episodes[i].finished() && episodes[j].finished();
      const PairSums pair{1, parted ? 1.0 : 0, is_mixed ? 1.0 : 0,
                          is_mixed ? distance_between(trodden[i], trodden[j]) : 0};
      sums[i].add(pair, 1);
      sums[j].add(pair, 1);
    }
  }
  return sums;
}

}  // namespace roomsmith
