#include "metrics/measures/walks.h"

#include <algorithm>

#include "core/grid/grid_search.h"

namespace roomsmith {
namespace {

// Each search covers the room, so these bound the cost for each tile.
constexpr int most_searches_for_longest = 24;
constexpr size_t most_groups_searched = 64;

Mask walkable_cells(const Room& room) {
  return room.where([&](Cell cell) { return room.behavior(cell).walkable; });
}

// A search from one cell bounds how far any other cell can be from the rest, which soon rules out
// nearly all of them (Takes and Kosters, 2011). The searches take turns between the cell that may
// be the most remote and the one that may be the most central.
int diameter_of(std::vector<Cell> region, const Mask& open, const WalkSearch& search) {
  Grid<int> least(open.size(), 0);
  Grid<int> most(open.size(), INT32_MAX);
  int diameter = 0;
  std::vector<Cell> doubtful = region;
  for (int round = 0; !doubtful.empty() && round < most_searches_for_longest; ++round) {
    const Cell from = round % 3 == 2
                          ? std::ranges::min(region, {}, [&](Cell cell) { return least[cell]; })
                          : std::ranges::max(doubtful, {}, [&](Cell cell) { return most[cell]; });
    const Grid<int> steps = search(open, {from});
    const int farthest = std::ranges::max(steps.values());
    diameter = std::max(diameter, farthest);
    for (const Cell cell : region) {
      least[cell] = std::max({least[cell], steps[cell], farthest - steps[cell]});
      most[cell] = std::min(most[cell], farthest + steps[cell]);
    }
    least[from] = INT32_MAX;
    std::erase_if(doubtful, [&](Cell cell) { return most[cell] <= diameter; });
  }
  return diameter;
}

}  // namespace

int longest_shortest_path(const Room& room, const WalkSearch& search) {
  constexpr size_t most_regions = 4;
  const Mask open = walkable_cells(room);
  std::vector<std::vector<Cell>> regions = connected_groups(open);
  std::ranges::stable_sort(regions, std::greater{}, &std::vector<Cell>::size);
  int longest = 0;
  for (size_t i = 0; i < std::min(regions.size(), most_regions); ++i) {
    if (std::ssize(regions[i]) > longest + 1)
      longest = std::max(longest, diameter_of(std::move(regions[i]), open, search));
  }
  return longest;
}

int walking_distance_between(const Room& room, Tile from, Tile to) {
  const Mask open = walkable_cells(room);
  const WalkSearch search = room.tiles->game().simulation.walk_search(room);
  std::vector<std::vector<Cell>> sources =
      connected_groups(room.where([&](Cell cell) { return room.grid[cell] == from; }));
  for (; from != to && sources.size() > 1; sources.pop_back())
    sources[0].insert(sources[0].end(), sources.back().begin(), sources.back().end());
  sources.resize(std::min(sources.size(), most_groups_searched));
  int fewest = INT32_MAX;
  for (const std::vector<Cell>& source : sources) {
    const Grid<int> steps = search(open, source);
    // The last step may be onto a tile that cannot be walked on, such as a door or a statue.
    for (const Cell cell : room.cells()) {
      if (room.grid[cell] != to || steps[cell] == 0) continue;
      for (const Cell step : compass) {
        if (const int beside = steps.at_or(cell + step, unreached); beside != unreached)
          fewest = std::min(fewest, beside + 1);
      }
    }
  }
  return fewest == INT32_MAX ? 0 : fewest;
}

}  // namespace roomsmith
