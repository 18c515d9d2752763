#include "dungeon/stock.h"

#include <algorithm>
#include <set>

#include "core/doors.h"
#include "core/grid_search.h"
#include "core/tile_mapping.h"
#include "dungeon/keys.h"
#include "sim/proof.h"

namespace roomsmith {
namespace {

using Pair = std::pair<int, int>;

Pair opening_of(const Door& door, Side side) {
  return {runs_across(side) ? door.cells[0].x : door.cells[0].y, door.width};
}

Pair commonest(const std::map<Pair, int>& counts) {
  return counts.empty() ? Pair{} : std::ranges::max_element(counts, {}, [](const auto& entry) {
                                     return entry.second;
                                   })->first;
}

void wall_up(Room& room, const Door& door) {
  std::optional<Tile> wall = room.tiles->first_with(Role::solid);
  for (const Cell cell : door.neighbors(room.size())) {
    if (room.role(cell) == Role::solid) wall = room.grid[cell];
  }
  for (const Cell cell : door.cells) room.grid[cell] = wall.value_or(room.grid[cell]);
}

// On free floor near the middle: an enemy away from the doors, and the start away from enemies.
bool place(Room& room, Tile tile) {
  const bool is_enemy = room.tiles->role(tile) == Role::enemy;
  const Grid<int> steps = steps_from_doors(room);
  std::vector<Cell> shunned;
  for (const Cell cell : room.cells()) {
    if (room.role(cell) == (is_enemy ? Role::door : Role::enemy)) shunned.push_back(cell);
  }
  const Cell middle{room.size().width / 2, room.size().height / 2};
  std::optional<Cell> best;
  for (const Cell cell : room.cells()) {
    const bool is_vacant =
        steps[cell] > 1 && room.role(cell) == Role::floor && !room.behavior(cell).has_effect();
    const bool is_clear = std::ranges::all_of(
        shunned, [&](Cell other) { return manhattan(cell, other) > safe_radius; });
    if (is_vacant && is_clear && (!best || manhattan(cell, middle) < manhattan(*best, middle)))
      best = cell;
  }
  if (best) room.grid[*best] = tile;
  return best.has_value();
}

}  // namespace

Stock::Stock(std::span<const PlayedRoom> pool, const DungeonSettings& settings)
    : settings_(settings) {
  if (pool.empty()) return;
  const TileSet& tiles = *pool[0].room.tiles;
  const std::string key =
      settings.locks > 0 ? tiles.resources()[Currency::of(tiles, settings).resource].name : "";
  std::map<Pair, int> sizes;
  for (const PlayedRoom& played : pool)
    ++sizes[{played.room.size().width, played.room.size().height}];
  const auto [width, height] = commonest(sizes);
  std::set<uint64_t> seen;
  // Opposite sides count together, since their doors must meet.
  std::array<std::map<Pair, int>, 2> openings;
  for (const PlayedRoom& played : pool) {
    const Measures& measures = played.playtest.measures;
    if (played.room.size() != Size{width, height} ||
        measures[Measure::faults] + measures[Measure::out_of_reach] > 0)
      continue;
    if (!seen.insert(played.room.hash()).second ||
        (!key.empty() && !worst_balance(played.room, key)))
      continue;
    items_.push_back({&played});
    for (const Door& door : find_doors(played.room)) {
      if (door.side) ++openings[runs_across(*door.side) ? 0 : 1][opening_of(door, *door.side)];
    }
  }
  for (size_t side = 0; side < openings_.size(); ++side)
    openings_[side] = commonest(openings[side % 2]);
  for (Item& item : items_) {
    for (const Door& door : find_doors(item.played->room)) {
      const bool matches =
          door.side && opening_of(door, *door.side) == openings_[static_cast<size_t>(*door.side)];
      item.doors |= matches ? 1U << static_cast<int>(*door.side) : 0;
      item.has_other_doors = item.has_other_doors || !matches;
    }
  }
}

bool Stock::can_serve(const Item& item, unsigned doors) const {
  return settings_.seal_doors ? (item.doors & doors) == doors
                              : item.doors == doors && !item.has_other_doors;
}

std::optional<Room> Stock::fit(const Item& item, const Slot& slot) const {
  Room room = item.played->room;
  const TileSet& tiles = *room.tiles;
  for (const Door& door : find_doors(room)) {
    const auto side = static_cast<size_t>(door.side.value_or(Side::north));
    if (!door.side || (slot.doors >> side & 1) == 0 ||
        opening_of(door, *door.side) != openings_[side])
      wall_up(room, door);
  }
  for (const Cell cell : room.cells()) {
    const bool yields_to_the_boss =
        room.role(cell) == Role::enemy && slot.kind == RoomKind::boss && !settings_.boss.empty();
    const bool is_out_of_place =
        yields_to_the_boss || room.role(cell) == Role::start ||
        (room.kind(cell).name == settings_.boss && !settings_.boss.empty());
    if (is_out_of_place) room.grid[cell] = plain_floor(tiles).value_or(room.grid[cell]);
  }
  const std::optional<Tile> guest = slot.kind == RoomKind::start  ? tiles.first_with(Role::start)
                                    : slot.kind == RoomKind::boss ? tiles.named(settings_.boss)
                                                                  : std::nullopt;
  if (guest && !place(room, *guest)) return std::nullopt;
  if (prove(room, {settings_.proof_budget, {}, false}).verdict != Verdict::proved)
    return std::nullopt;
  return room;
}

}  // namespace roomsmith
