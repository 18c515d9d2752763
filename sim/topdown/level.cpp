#include "sim/topdown/level.h"

#include <algorithm>

#include "sim/topdown/statues.h"

namespace roomsmith::topdown {
namespace {

// Each teleporter sends to the next of its kind in reading order, and the last to the first.
void link_teleporters(Level& level) {
  for (size_t tile = 0; tile < level.counts.size(); ++tile) {
    if (!level.behaviors[tile].teleports) continue;
    std::vector<Spot> pads;
    for (Spot spot = 0; spot < level.size.area(); ++spot) {
      if (level.squares[spot].tile == tile) pads.push_back(spot);
    }
    for (size_t i = 0; i < pads.size(); ++i) {
      level.squares[pads[i]].lands = pads[(i + 1) % pads.size()];
    }
  }
}

// Bare floor if the door has any; a faulty room is still entered where it can be.
Spot place_to_enter(const Room& room, const Door& door) {
  std::vector<Cell> places = door.thresholds(room.size());
  for (const Cell cell : door.neighbors(room.size())) places.push_back(cell);
  const auto awkwardness = [&](Cell cell) {
    const Behavior& behavior = room.behavior(cell);
    if (!behavior.walkable || behavior.priced || behavior.teleports) return 3;
    if (behavior.hurts) return 2;
    return room.role(cell) == Role::floor ? 0 : 1;
  };
  const auto best = std::ranges::min_element(places, {}, awkwardness);
  return best == places.end() || awkwardness(*best) == 3 ? nowhere : room.size().index(*best);
}

Spot far_end_from(const Level& level, Spot from) {
  const auto is_free = [](const Behavior& behavior) { return behavior.free(); };
  std::vector<int> steps = level.distances({from}, is_free);
  if (!level.statues.empty()) {
    // Nobody could stand at a far end that lies under a statue or behind one.
    Level walled = level;
    walled.wall_off_statues();
    const std::vector<int> around = walled.distances({from}, is_free);
    for (Spot spot = 0; spot < level.size.area(); ++spot) {
      if (around[spot] < 0) steps[spot] = -1;
    }
  }
  Spot farthest = from;
  for (Spot spot = 0; spot < level.size.area(); ++spot) {
    if (!level.is_door(spot) && steps[spot] > steps[farthest]) farthest = spot;
  }
  return farthest;
}

std::vector<Entrance> find_entrances(const Room& room, const Level& level) {
  std::vector<Entrance> entrances;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) != Role::start) continue;
    entrances.push_back({room.size().index(cell), no_door, nowhere, cell});
  }
  if (!entrances.empty()) return entrances;
  for (size_t door = 0; door < level.doors.size(); ++door) {
    const Spot spot = place_to_enter(room, level.doors[door]);
    if (spot == nowhere) continue;
    const Cell marker = level.doors[door].cells.front();
    if (level.doors.size() == 1) return {{spot, no_door, far_end_from(level, spot), marker}};
    entrances.push_back({spot, static_cast<int>(door), nowhere, marker});
  }
  return entrances;
}

}  // namespace

Level::Level(const Room& room)
    : Economy(*room.tiles),
      size(room.size()),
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
    Square& square = squares[size.index(cell)];
    square.cell = cell;
    square.tile = room.grid[cell];
    square.lands = size.index(cell);
    if (behaviors[square.tile].used_up) square.slot = slots++;
    if (behaviors[square.tile].required) ++required;
    for (size_t side = 0; side < compass.size(); ++side) {
      const Cell to = cell + compass[side];
      if (!size.contains(to)) continue;
      const Tile tile = room.grid[to];
      if (behaviors[tile].walkable || roles[tile] == Role::door) square.next[side] = size.index(to);
    }
  }
  for (size_t door = 0; door < doors.size(); ++door) {
    for (const Cell cell : doors[door].cells) {
      squares[size.index(cell)].door = static_cast<int>(door);
    }
  }
  link_teleporters(*this);
  for (const Cell cell : find_statues(room, counts)) statues.push_back(size.index(cell));
  entrances = find_entrances(room, *this);
}

void Level::wall_off_statues() {
  for (const Spot statue : statues) {
    for (const Side side : all_sides) {
      const Cell beside = squares[statue].cell + toward(side);
      if (size.contains(beside))
        squares[size.index(beside)].next[static_cast<size_t>(opposite(side))] = nowhere;
    }
  }
}

Level Level::essentials(Losses losses) const {
  Level simple = *this;
  simple.wall_off_statues();
  const auto any = [](const Pockets& amounts) { return amounts != Pockets{}; };
  if (losses != Losses::damage_and_drain) simple.drain = {};
  for (int resource = 0; resource < resources; ++resource) {
    const bool charged = has([&](const Behavior& tile) { return tile.price[resource] > 0; });
    const bool hurt = (losses != Losses::none || !vital[resource]) &&
                      has([&](const Behavior& tile) { return tile.hurt[resource] > 0; });
    const bool matters = charged || (vital[resource] && (hurt || simple.drain[resource] > 0));
    if (!matters) simple.drain[resource] = 0;
    for (Behavior& tile : simple.behaviors) {
      if (!matters) tile.gain[resource] = 0;
      if (!matters || !hurt) tile.hurt[resource] = 0;
    }
  }
  simple.drains = any(simple.drain);
  for (Behavior& tile : simple.behaviors) {
    tile.gains = any(tile.gain);
    tile.hurts = any(tile.hurt);
    tile.used_up = tile.used_up && tile.has_effect();
  }
  return simple;
}

}  // namespace roomsmith::topdown
