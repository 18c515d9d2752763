#include "generator/topdown/placement_finder.h"

#include <algorithm>
#include <climits>

#include "core/tiles/enemy.h"
#include "generator/constraints/constraints.h"

namespace roomsmith::topdown {
namespace {

constexpr int enough_elbow_room = 5;

}  // namespace

PlacementFinder::PlacementFinder(RoomCanvas& canvas, Random& random)
    : canvas_(canvas), random_(random), elbow_room_(canvas.size(), enough_elbow_room) {
  refresh();
  for (const Cell cell : canvas.room().cells()) {
    const TileRole role = canvas.room().role(cell);
    if (is_entity(role) || role == TileRole::door) crowd(cell);
  }
}

// Returns the shortest paths from the first door to each other door and start.
std::vector<Cell> PlacementFinder::direct_route() {
  const std::vector<Cell>& anchors = canvas_.frame().anchors;
  std::vector<Cell> route{anchors.front()};
  from_first_anchor_.update(canvas_.walk(), route);
  for (Cell cell : anchors) {
    while (from_first_anchor_[cell] > 0) {
      route.push_back(cell);
      cell = step_back(from_first_anchor_.steps(), cell);
    }
  }
  return route;
}

void PlacementFinder::refresh() {
  from_anchors_.update(canvas_.walk(), canvas_.frame().anchors);
  from_route_.update(canvas_.walk(), canvas_.route.empty() ? direct_route() : canvas_.route);
  // An old list is good enough, since `can_hold` looks at each cell again.
  if (canvas_.is_huge() && !cells_.empty()) return;
  const CellRect inside = canvas_.frame().inside;
  cells_.resize(inside.area());
  size_t found = 0;
  for (const Cell cell : inside) {
    cells_[found] = cell;
    found += int{from_anchors_[cell] != unreached} & int{canvas_.is_vacant(cell)};
  }
  cells_.resize(found);
}

int PlacementFinder::count(bool with_route) const {
  return static_cast<int>(std::ranges::count_if(
      cells_, [&](Cell cell) { return with_route || from_route_[cell] > 0; }));
}

bool PlacementFinder::can_hold(Cell cell, Tile tile) const {
  if (!canvas_.is_vacant(cell) || from_anchors_[cell] == unreached) return false;
  if (!keeps_distances(canvas_.room(), canvas_.settings().constraints, cell, tile)) return false;
  const auto& enemy = canvas_.tiles()[tile].enemy;
  const bool never_gives_way = enemy && !enemy->killable && !enemy->friendly;
  if (canvas_.tiles().behavior(tile).free() && !never_gives_way) return true;
  // A tile that has a price, hurts or teleports is an obstacle. It must not cut off any floor, or
  // stand next to another such tile.
  const auto is_obstacle = [&](Cell step) {
    return canvas_.size().contains(cell + step) && !canvas_.is_free(cell + step) &&
           canvas_.room().behavior(cell + step).walkable;
  };
  return can_walk_around(canvas_.walk(), cell) && std::ranges::none_of(compass, is_obstacle);
}

int PlacementFinder::fit(ContentPlacementStyle style, Cell cell) const {
  const int ways = open_neighbors(canvas_.walk(), cell);
  const int off_route = std::min(from_route_[cell], 6);
  switch (style) {
    case ContentPlacementStyle::open: {
      const auto is_free = [&](Cell step) { return canvas_.is_free(cell + step); };
      return 3 * static_cast<int>(std::ranges::count_if(ring_of_eight, is_free));
    }
    case ContentPlacementStyle::route:
      return off_route == 0 ? 24 : 0;
    case ContentPlacementStyle::alcove:
    case ContentPlacementStyle::guarded: {
      const bool is_corridor =
          ways == 2 && canvas_.is_free(cell + compass[0]) == canvas_.is_free(cell + compass[2]);
      return (is_corridor ? 0 : 8 * (4 - ways)) + off_route;
    }
    case ContentPlacementStyle::hidden: {
      const std::vector<Cell>& doors = canvas_.frame().anchors;
      const auto is_wall = [&](Cell at) { return canvas_.room().role(at) == TileRole::solid; };
      const auto is_blind = [&](Cell door) { return any_between(door, cell, is_wall); };
      return 32 * static_cast<int>(std::ranges::count_if(doors, is_blind)) /
             static_cast<int>(doors.size());
    }
    case ContentPlacementStyle::anywhere:
      break;
  }
  return off_route > 0 ? 1 : 0;
}

std::optional<Cell> PlacementFinder::find(ContentPlacementStyle style, Tile tile, int group) {
  constexpr size_t sample = 48;
  std::optional<Cell> best;
  int best_score = INT_MIN;
  for (size_t drawn = 0, fitting = 0; drawn < cells_.size() && fitting < sample; ++drawn) {
    std::swap(cells_[drawn], cells_[drawn + random_.below_wide(cells_.size() - drawn)]);
    const Cell cell = cells_[drawn];
    if (!can_hold(cell, tile)) continue;
    ++fitting;
    int score = fit(style, cell);
    if (style != ContentPlacementStyle::anywhere) {
      score += 4 * elbow_room_[cell] + random_.below(6);
      for (const Cell image : canvas_.orbit(cell)) {
        if (image != cell && manhattan(image, cell) < 3) score -= 8;
      }
      if (canvas_.orbit(cell).size() > group) score -= 14;
    }
    if (score <= best_score) continue;
    best_score = score;
    best = cell;
  }
  return best;
}

std::optional<Cell> PlacementFinder::find_post(Cell prize, Tile guard) const {
  std::optional<Cell> post;
  Cell cell = prize;
  for (int steps = 0; steps < 2 && !post && from_route_[cell] > 0; ++steps) {
    cell = step_back(from_route_.steps(), cell);
    if (can_hold(cell, guard)) post = cell;
  }
  return post;
}

void PlacementFinder::put(Cell cell, Tile tile) {
  canvas_.put(cell, tile);
  crowd(cell);
}

void PlacementFinder::crowd(Cell cell) {
  for (const Cell near : CellRect{cell, 1, 1}.inset(1 - enough_elbow_room)) {
    if (elbow_room_.contains(near)) {
      elbow_room_[near] = std::min(elbow_room_[near], manhattan(near, cell));
    }
  }
}

}  // namespace roomsmith::topdown
