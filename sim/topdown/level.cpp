#include "sim/topdown/level.h"

#include <algorithm>

#include "sim/topdown/enemies/blocking_enemies.h"

namespace roomsmith::topdown {
namespace {

// Each teleporter sends to the next of its kind in reading order, and the last to the first.
void link_teleporters(Level& level) {
  for (size_t tile = 0; tile < level.counts.size(); ++tile) {
    if (!level.behaviors[tile].teleports) continue;
    std::vector<CellIndex> pads;
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      if (level.squares[spot].tile == tile) pads.push_back(spot);
    }
    for (size_t i = 0; i < pads.size(); ++i) {
      level.squares[pads[i]].lands = pads[(i + 1) % pads.size()];
    }
  }
}

// Chooses the cell where a player enters by a door, preferring bare floor. In a faulty room it
// falls back on any other cell that can be stood on.
CellIndex place_to_enter(const Room& room, const Door& door) {
  std::vector<Cell> places = door.entry_cells(room.size());
  for (const Cell cell : door.neighbors(room.size())) places.push_back(cell);
  const auto awkwardness = [&](Cell cell) {
    const TileBehavior& behavior = room.behavior(cell);
    if (!behavior.walkable || behavior.priced || behavior.teleports) return 3;
    if (behavior.hurts) return 2;
    return room.role(cell) == TileRole::floor ? 0 : 1;
  };
  const auto best = std::ranges::min_element(places, {}, awkwardness);
  return best == places.end() || awkwardness(*best) == 3 ? nowhere : room.size().index(*best);
}

CellIndex far_end_from(const Level& level, CellIndex from) {
  const auto is_free = [](const TileBehavior& behavior) { return behavior.free(); };
  std::vector<int> steps = level.distances({from}, is_free);
  if (!level.blockers.empty()) {
    // Nobody could stand at a far end that lies under a blocking enemy or behind one.
    Level walled = level;
    walled.wall_off_blocking_enemies();
    const std::vector<int> around = walled.distances({from}, is_free);
    for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
      if (around[spot] < 0) steps[spot] = -1;
    }
  }
  CellIndex farthest = from;
  for (CellIndex spot = 0; spot < level.size.area(); ++spot) {
    if (!level.is_door(spot) && steps[spot] > steps[farthest]) farthest = spot;
  }
  return farthest;
}

std::vector<Entrance> find_entrances(const Room& room, const Level& level) {
  std::vector<Entrance> entrances;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) != TileRole::start) continue;
    entrances.push_back({room.size().index(cell), no_door, nowhere, cell});
  }
  if (!entrances.empty()) return entrances;
  for (size_t door = 0; door < level.doors.size(); ++door) {
    const CellIndex spot = place_to_enter(room, level.doors[door]);
    if (spot == nowhere) continue;
    const Cell marker = level.doors[door].cells.front();
    if (level.doors.size() == 1) return {{spot, no_door, far_end_from(level, spot), marker}};
    entrances.push_back({spot, static_cast<int>(door), nowhere, marker});
  }
  return entrances;
}

}  // namespace

Level::Level(const Room& room, MoveGraph graph)
    : ResourceRules(*room.tiles),
      size(room.size()),
      moves(std::move(graph)),
      has_reversible_moves(moves.is_reversible()),
      squares(size.area()),
      counts(room.tile_counts()),
      doors(find_doors(room)) {
  behaviors.reserve(room.tiles->count());
  roles.reserve(room.tiles->count());
  for (int tile = 0; tile < room.tiles->count(); ++tile) {
    behaviors.push_back(room.tiles->behavior(static_cast<Tile>(tile)));
    roles.push_back(room.tiles->role(static_cast<Tile>(tile)));
  }
  for (const Cell cell : room.cells()) {
    LevelCell& square = squares[size.index(cell)];
    square.cell = cell;
    square.tile = room.grid[cell];
    square.lands = size.index(cell);
    if (behaviors[square.tile].used_up) square.slot = slots++;
    if (behaviors[square.tile].required) ++required;
  }
  for (size_t door = 0; door < doors.size(); ++door) {
    for (const Cell cell : doors[door].cells) {
      squares[size.index(cell)].door = static_cast<int>(door);
    }
  }
  link_teleporters(*this);
  for (const Cell cell : find_blocking_enemies(room, counts)) blockers.push_back(size.index(cell));
  entrances = find_entrances(room, *this);
}

std::vector<int> Level::distances_to(const std::vector<CellIndex>& targets) const {
  // Searching outward from the targets follows a cycle of three or more teleporters in the wrong
  // direction, which is close enough for an estimate.
  if (has_reversible_moves) return distances(targets, at_any_cost);
  const IncomingMoves incoming(moves);
  std::vector<CellIndex> sender(squares.size());
  for (CellIndex spot = 0; spot < size.area(); ++spot) sender[squares[spot].lands] = spot;
  std::vector<int> steps(squares.size(), -1);
  std::vector<CellIndex> queue = targets;
  for (const CellIndex spot : targets) steps[spot] = 0;
  for (size_t head = 0; head < queue.size(); ++head) {
    const CellIndex here = queue[head];
    incoming.for_each_source(sender[here], [&](CellIndex from) {
      if (steps[from] >= 0 || is_door(from) || !moves.can_be_entered(from)) return;
      steps[from] = steps[here] + 1;
      queue.push_back(from);
    });
  }
  return steps;
}

Level Level::essentials(ResourceLossMode losses) const {
  Level simple = *this;
  simple.wall_off_blocking_enemies();
  const auto any = [](const ResourceAmounts& amounts) { return amounts != ResourceAmounts{}; };
  if (losses != ResourceLossMode::damage_and_drain) simple.drain = {};
  for (int resource = 0; resource < resources; ++resource) {
    const bool charged = has([&](const TileBehavior& tile) { return tile.price[resource] > 0; });
    const bool hurt = (losses != ResourceLossMode::none || !vital[resource]) &&
                      has([&](const TileBehavior& tile) { return tile.hurt[resource] > 0; });
    const bool matters = charged || (vital[resource] && (hurt || simple.drain[resource] > 0));
    if (!matters) simple.drain[resource] = 0;
    for (TileBehavior& tile : simple.behaviors) {
      if (!matters) tile.gain[resource] = 0;
      if (!matters || !hurt) tile.hurt[resource] = 0;
    }
  }
  simple.drains = any(simple.drain);
  for (TileBehavior& tile : simple.behaviors) {
    tile.gains = any(tile.gain);
    tile.hurts = any(tile.hurt);
    tile.used_up = tile.used_up && tile.has_effect();
  }
  return simple;
}

}  // namespace roomsmith::topdown
