#include "generator/topdown/encounters/enemy_posts.h"

#include <algorithm>
#include <numeric>

#include "core/tiles/enemy.h"
#include "generator/constraints/constraints.h"
#include "sim/topdown/moves/walking.h"

namespace roomsmith::topdown {
namespace {

constexpr int far_enough = 7;
constexpr int least_field_of_fire = 4;

std::vector<Cell> best_items(const Room& room) {
  std::vector<Cell> items;
  int best = 0;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) != TileRole::item) continue;
    const TileBehavior& item = room.behavior(cell);
    const int worth = std::accumulate(item.gain.begin(), item.gain.end(), item.required ? 100 : 0);
    if (worth > best) items.clear();
    if (worth >= best) items.push_back(cell);
    best = std::max(best, worth);
  }
  return items;
}

}  // namespace

EnemyPosts::EnemyPosts(const RoomCanvas& canvas) : canvas_(canvas) {
  const Room& room = canvas.room();
  lookouts_ = canvas.frame().anchors;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == TileRole::door) lookouts_.push_back(cell);
  }
  const MoveGraph graph(room);
  from_doors_ = walking_distances(graph, canvas.walk(), canvas.frame().anchors);
  from_prize_ = walking_distances(
      graph, room.where([&](Cell cell) { return room.behavior(cell).walkable; }), best_items(room));
}

// A player who walks in gets a moment to read the room before anything can strike.
bool EnemyPosts::leaves_doors_safe(Tile enemy, Cell cell) const {
  const int range = canvas_.tiles()[enemy].enemy->range;
  const auto is_wall = [&](Cell at) { return canvas_.room().role(at) == TileRole::solid; };
  return std::ranges::none_of(canvas_.frame().anchors, [&](Cell entry) {
    const int distance = manhattan(entry, cell);
    const bool is_in_line = entry.x == cell.x || entry.y == cell.y;
    return distance < canvas_.settings().encounters->from_doors ||
           (is_in_line && distance <= range && !any_between(entry, cell, is_wall));
  });
}

bool EnemyPosts::can_stand(Tile enemy, Cell cell) const {
  const std::optional<Tile> ground = canvas_.tiles().behavior(enemy).stands_on;
  const bool is_in_pit = ground && canvas_.tiles().role(*ground) == TileRole::pit;
  const auto is_reached = [&](Cell step) {
    return from_doors_.at_or(cell + step, unreached) != unreached;
  };
  // A player who cannot shoot must be able to step up to an enemy in a pit.
  const bool has_ground = is_in_pit ? canvas_[cell] == *ground && !canvas_.is_pinned(cell) &&
                                          std::ranges::any_of(compass, is_reached)
                                    : canvas_.is_vacant(cell) && is_reached({0, 0});
  return has_ground && leaves_doors_safe(enemy, cell) &&
         keeps_distances(canvas_.room(), canvas_.settings().constraints, cell, enemy);
}

std::optional<int> EnemyPosts::merit(const EnemyGroup& group, Cell cell) const {
  if (!can_stand(group.enemy, cell)) return std::nullopt;
  switch (group.post) {
    case EnemyPost::open:
      return merit_in_the_open(cell);
    case EnemyPost::cover:
      return merit_of_cover(group.enemy, cell);
    case EnemyPost::pit:
      return merit_at_pit(group.enemy, cell);
    case EnemyPost::prize:
      return merit_as_guard(cell);
    case EnemyPost::hidden:
      break;
  }
  return merit_in_hiding(cell);
}

std::optional<int> EnemyPosts::merit_in_the_open(Cell cell) const {
  const auto is_free = [&](Cell step) { return canvas_.is_free(cell + step); };
  const auto space = static_cast<int>(std::ranges::count_if(ring_of_eight, is_free));
  if (space < 5 || open_neighbors(canvas_.walk(), cell) < 3) return std::nullopt;
  return 2 * space + std::min(from_doors_[cell], far_enough);
}

EnemyPosts::FieldOfFire EnemyPosts::field_of_fire(Tile enemy, Cell from) const {
  const int range = std::max(least_field_of_fire, canvas_.tiles()[enemy].enemy->range);
  FieldOfFire field;
  for (const Cell step : compass) {
    bool is_past_pit = false;
    for (int distance = 1; distance <= range; ++distance) {
      const Cell cell = from + step * distance;
      const TileRole role = canvas_.room().role(cell);
      is_past_pit = is_past_pit || role == TileRole::pit;
      if (role != TileRole::pit && role != TileRole::hazard && !canvas_.is_free(cell)) break;
      if (distance == 1 || from_doors_[cell] == unreached) continue;
      ++field.cells;
      field.across_pits += is_past_pit ? 1 : 0;
    }
  }
  return field;
}

// Whether a wall beside the cell stands between it and the nearest door.
bool EnemyPosts::is_shielded(Cell cell) const {
  const Cell door = std::ranges::min(canvas_.frame().anchors, {},
                                     [&](Cell anchor) { return manhattan(anchor, cell); });
  return std::ranges::any_of(compass, [&](Cell step) {
    return canvas_.room().role(cell + step) == TileRole::solid &&
           manhattan(cell + step, door) < manhattan(cell, door);
  });
}

std::optional<int> EnemyPosts::merit_of_cover(Tile enemy, Cell cell) const {
  const FieldOfFire field = field_of_fire(enemy, cell);
  const auto is_pit = [&](Cell step) { return canvas_.room().role(cell + step) == TileRole::pit; };
  const bool is_across = field.across_pits >= 2 && std::ranges::any_of(compass, is_pit);
  if (field.cells < least_field_of_fire || !(is_across || is_shielded(cell))) return std::nullopt;
  return std::min(field.cells, 9) + 2 * std::min(field.across_pits, 5) +
         std::min(from_doors_[cell], far_enough);
}

std::optional<int> EnemyPosts::merit_at_pit(Tile enemy, Cell cell) const {
  const auto is_pit = [&](Cell step) { return canvas_.room().role(cell + step) == TileRole::pit; };
  if (!canvas_.is_free(cell)) {
    const int cells = field_of_fire(enemy, cell).cells;
    return cells >= least_field_of_fire ? std::optional(cells) : std::nullopt;
  }
  if (std::ranges::none_of(compass, is_pit)) return std::nullopt;
  return 2 * static_cast<int>(std::ranges::count_if(ring_of_eight, is_pit)) +
         std::min(from_doors_[cell], far_enough);
}

// A guard stands on the side from which the player comes.
std::optional<int> EnemyPosts::merit_as_guard(Cell cell) const {
  if (from_prize_[cell] < 1 || from_prize_[cell] > 4) return std::nullopt;
  return 40 - 5 * from_prize_[cell] - 2 * from_doors_[cell];
}

// An ambush lies near the bait if there is any, and never in a far dead end.
std::optional<int> EnemyPosts::merit_in_hiding(Cell cell) const {
  const auto is_wall = [&](Cell at) { return canvas_.room().role(at) == TileRole::solid; };
  const auto is_blind = [&](Cell door) { return any_between(door, cell, is_wall); };
  if (!std::ranges::all_of(lookouts_, is_blind)) return std::nullopt;
  const int from_bait = from_prize_[cell] == unreached ? from_doors_[cell] : from_prize_[cell];
  return 24 - 3 * std::abs(from_bait - 4) - 3 * open_neighbors(canvas_.walk(), cell);
}

}  // namespace roomsmith::topdown
