#include "metrics/measures/layout.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "core/grid/grid_search.h"
#include "core/limits.h"
#include "core/obstacle_outline.h"
#include "core/tiles/enemy.h"
#include "metrics/measures/walks.h"
#include "sim/game_rule_functions.h"

namespace roomsmith {
namespace {

struct FloorLayout {
  const Room& room;
  CellRect interior;
  Mask free;
  WalkSearch distances;

  bool is_obstacle(Cell cell) const { return !free.at_or(cell, 0); }
};

// Uses Euler's formula on the graph of free tiles, with its 2x2 squares filled in.
int count_loops(const FloorLayout& plan) {
  int loops = static_cast<int>(connected_groups(plan.free).size());
  for (const Cell cell : plan.interior) {
    if (plan.is_obstacle(cell)) continue;
    const bool east = !plan.is_obstacle(cell + Cell{1, 0});
    const bool south = !plan.is_obstacle(cell + Cell{0, 1});
    const bool square = east && south && !plan.is_obstacle(cell + Cell{1, 1});
    loops += (east ? 1 : 0) + (south ? 1 : 0) - (square ? 1 : 0) - 1;
  }
  return loops;
}

// The two mirrors and the half turn.
constexpr std::array<Cell, 3> all_flips{{{1, 0}, {0, 1}, {1, 1}}};

Cell image_of(Cell cell, Cell flips, CellRect inner) {
  const Cell twice_center = inner.corner * 2 + Cell{inner.width - 1, inner.height - 1};
  return {flips.x == 1 ? twice_center.x - cell.x : cell.x,
          flips.y == 1 ? twice_center.y - cell.y : cell.y};
}

double best_symmetry(const FloorLayout& plan) {
  double best = 0;
  for (const Cell flips : all_flips) {
    int obstacles = 0;
    int matched = 0;
    for (const Cell cell : plan.interior) {
      if (!plan.is_obstacle(cell)) continue;
      ++obstacles;
      matched += plan.is_obstacle(image_of(cell, flips, plan.interior)) ? 1 : 0;
    }
    best = std::max(best, ratio(matched, obstacles));
  }
  return best;
}

double regularity_of(const FloorLayout& plan) {
  const Grid<Tile>& grid = plan.room.grid;
  const std::optional<Tile> floor = plan.room.tiles->first_with(TileRole::floor);
  int images = 0;
  int unlike = 0;
  for (const Cell cell : plan.interior) {
    if (grid[cell] == floor || plan.room.role(cell) == TileRole::start) continue;
    for (const Cell flips : all_flips) {
      ++images;
      unlike += grid[image_of(cell, flips, plan.interior)] != grid[cell] ? 1 : 0;
    }
  }
  return 1 - ratio(unlike, images);
}

// Returns the share of the interior that the items cover, when each covers a square as large as its
// equal share of the interior.
double coverage(const FloorLayout& plan, const std::vector<Cell>& loot) {
  if (loot.empty()) return 0;
  const auto reach = static_cast<int>(
      std::lround(std::sqrt(ratio(plan.interior.area(), static_cast<double>(loot.size()))) / 2));
  Mask covered(plan.room.size());
  for (const Cell item : loot) {
    for (const Cell cell : CellRect{item, 1, 1}.inset(-reach)) {
      if (plan.interior.contains(cell)) covered[cell] = 1;
    }
  }
  return ratio(static_cast<double>(std::ranges::count(covered.values(), 1)), plan.interior.area());
}

std::vector<Cell> ways_in(const Room& room) {
  std::vector<Cell> cells;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::door || room.role(cell) == TileRole::start)
      cells.push_back(cell);
  }
  return cells;
}

int best_shortcut(const FloorLayout& plan) {
  // This keeps a room with very wide doors from costing a search for each of their tiles.
  constexpr size_t most_sources = 8;
  const Room& room = plan.room;
  const Mask safe = room.where(
      [&](Cell cell) { return plan.free[cell] != 0 || room.role(cell) == TileRole::door; });
  const Mask daring = room.where([&](Cell cell) {
    return safe[cell] != 0 || (room.behavior(cell).hurts && !room.behavior(cell).priced);
  });
  const std::vector<Cell> sources = ways_in(room);
  int best = 0;
  for (size_t i = 0; i < sources.size(); i += 1 + (sources.size() - 1) / most_sources) {
    const Grid<int> around = plan.distances(safe, {sources[i]});
    const Grid<int> across = plan.distances(daring, {sources[i]});
    for (const Cell cell : room.cells()) {
      if (room.role(cell) == TileRole::door || room.role(cell) == TileRole::item)
        best = std::max(best, around[cell] - across[cell]);
    }
  }
  return best;
}

double hidden_share_of_enemies(const Room& room) {
  const std::vector<Cell> eyes = ways_in(room);
  const auto is_wall = [&](Cell cell) { return room.role(cell) == TileRole::solid; };
  int enemies = 0;
  int hidden = 0;
  for (const Cell cell : room.cells()) {
    if (!is_hostile(*room.tiles, room.grid[cell])) continue;
    ++enemies;
    hidden += std::ranges::all_of(eyes, [&](Cell eye) { return any_between(eye, cell, is_wall); })
                  ? 1
                  : 0;
  }
  return ratio(hidden, enemies);
}

void measure_loot(const FloorLayout& plan, const PreparedRoom& prepared, MeasureValues& measures) {
  const Room& room = plan.room;
  const Grid<int> steps = plan.distances(plan.free, ways_in(room));
  int items = 0;
  int guarded = 0;
  std::vector<Cell> loot;
  for (const Cell cell : plan.interior) {
    if (room.role(cell) != TileRole::item) continue;
    ++items;
    if (prepared.reachable[cell]) loot.push_back(cell);
    guarded += prepared.reachable[cell] && steps[cell] == unreached ? 1 : 0;
  }
  measures[Measure::loot] = ratio(prepared.obtainable_items, prepared.reachable_tiles);
  measures[Measure::loot_spread] = coverage(plan, loot);
  measures[Measure::enemies] = 100 * ratio(prepared.enemies, prepared.reachable_tiles);
  measures[Measure::guarded] = ratio(guarded, prepared.obtainable_items);
  measures[Measure::out_of_reach] = ratio(items - prepared.obtainable_items, items);
}

}  // namespace

void measure_layout(const Room& room, const PreparedRoom& prepared, MeasureValues& measures) {
  const FloorLayout plan{room, room.interior(),
                         room.where([&](Cell cell) { return room.behavior(cell).free(); }),
                         room.tiles->game().simulation.walk_search(room)};
  const auto is_bare = [&](Cell cell) {
    return !plan.is_obstacle(cell) && room.role(cell) == TileRole::floor;
  };
  int walkable = 0;
  int empty = 0;
  int dead_ends = 0;
  int narrow = 0;
  int hurting = 0;
  int hugging = 0;
  std::bitset<limits::max_tile_kinds + 1> kinds;
  for (const Cell cell : plan.interior) {
    if (room.role(cell) != TileRole::floor) kinds.set(room.grid[cell]);
    hurting += room.behavior(cell).hurts ? 1 : 0;
    hugging += plan.is_obstacle(cell) && !plan.interior.inset(1).contains(cell) ? 1 : 0;
    if (plan.is_obstacle(cell)) continue;
    ++walkable;
    const auto blocks = [&](Cell step) {
      return plan.is_obstacle(cell + step) && room.role(cell + step) != TileRole::door;
    };
    const auto is_quiet = [&](Cell step) {
      return !plan.interior.contains(cell + step) || is_bare(cell + step);
    };
    const auto leads_on = [&](Cell step) {
      return room.grid.contains(cell + step) && room.behavior(cell + step).walkable;
    };
    empty += is_bare(cell) && std::ranges::all_of(ring_of_eight, is_quiet) ? 1 : 0;
    dead_ends += is_bare(cell) && std::ranges::count_if(compass, blocks) >= 3 &&
                         std::ranges::count_if(compass, leads_on) <= 1
                     ? 1
                     : 0;
    narrow +=
        (blocks(compass[0]) && blocks(compass[2])) || (blocks(compass[1]) && blocks(compass[3]))
            ? 1
            : 0;
  }
  const double area = plan.interior.area();
  measures[Measure::openness] = ratio(walkable, area);
  const ObstacleCornersAndSeams outline = outline_of(room, plan.free, plan.interior);
  measures[Measure::clutter] = ratio(outline.clutter(), area);
  measures[Measure::patchwork] = ratio(outline.seams, area - walkable);
  measures[Measure::emptiness] = ratio(empty, area);
  measures[Measure::loops] = 100 * ratio(count_loops(plan), area);
  measures[Measure::dead_ends] = 100 * ratio(dead_ends, area);
  measures[Measure::chokepoints] = ratio(narrow, walkable);
  measures[Measure::hazards] = ratio(hurting, walkable + hurting);
  measures[Measure::symmetry] = best_symmetry(plan);
  measures[Measure::regularity] = regularity_of(plan);
  measures[Measure::hugging] = ratio(hugging, area - walkable);
  measures[Measure::variety] = static_cast<double>(kinds.count());
  measure_loot(plan, prepared, measures);
  const PuzzleMeasures puzzle = prepared.puzzle_measures(room);
  measures[Measure::solution_length] = puzzle.solution_length;
  measures[Measure::decisions] = puzzle.decisions;
  measures[Measure::counterintuitive] = puzzle.counterintuitive;
  measures[Measure::idle] = puzzle.idle;
  measures[Measure::shortcut] = hurting > 0 ? best_shortcut(plan) : 0;
  measures[Measure::hidden_enemies] = hidden_share_of_enemies(room);
  measures[Measure::longest_path] = longest_shortest_path(room, plan.distances);
  measures[Measure::length] = std::max(room.size().width, room.size().height);
}

}  // namespace roomsmith
